//! Pencil notes.

use crate::rules::{MAX_PEGS, MAX_SYMBOLS, Rules, Symbol};

/// What the player has penciled in about one symbol in one place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Note {
    #[default]
    Blank,
    RuledOut,
    Certain,
}

impl Note {
    pub(super) fn next(self) -> Self {
        match self {
            Self::Blank => Self::RuledOut,
            Self::RuledOut => Self::Certain,
            Self::Certain => Self::Blank,
        }
    }

    pub(super) fn sign(self) -> char {
        match self {
            Self::Blank => '_',
            Self::RuledOut => 'x',
            Self::Certain => 'o',
        }
    }

    pub(super) fn of_sign(sign: char) -> Option<Self> {
        [Self::Blank, Self::RuledOut, Self::Certain].into_iter().find(|note| note.sign() == sign)
    }
}

/// What the player has penciled in about how many pegs show a symbol.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Amount {
    #[default]
    Unknown,
    AtLeastOne,
    Exactly(u8),
}

/// Pencil notes: a grid of symbols by places, and an amount for each symbol.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Notes {
    cells: [[Note; MAX_PEGS]; MAX_SYMBOLS],
    amounts: [Amount; MAX_SYMBOLS],
}

impl Notes {
    pub fn get(&self, symbol: Symbol, place: usize) -> Note {
        self.cells[symbol.index()][place]
    }

    pub fn set(&mut self, symbol: Symbol, place: usize, note: Note) {
        self.cells[symbol.index()][place] = note;
    }

    pub fn amount(&self, symbol: Symbol) -> Amount {
        self.amounts[symbol.index()]
    }

    pub fn set_amount(&mut self, symbol: Symbol, amount: Amount) {
        self.amounts[symbol.index()] = amount;
    }

    /// Steps a cell through blank, ruled out and certain.
    pub fn cycle(&mut self, symbol: Symbol, place: usize) {
        self.set(symbol, place, self.get(symbol, place).next());
    }

    /// Steps an amount through unknown, at least one, and each number that the rules allow.
    pub fn cycle_amount(&mut self, rules: Rules, symbol: Symbol) {
        let next = match self.amount(symbol) {
            Amount::Unknown if rules.repeats() => Amount::AtLeastOne,
            Amount::Unknown | Amount::AtLeastOne => Amount::Exactly(1),
            Amount::Exactly(n) if rules.repeats() && usize::from(n) < rules.pegs() => {
                Amount::Exactly(n + 1)
            }
            Amount::Exactly(_) => Amount::Unknown,
        };
        self.set_amount(symbol, next);
    }

    pub fn is_ruled_out(&self, rules: Rules, symbol: Symbol) -> bool {
        (0..rules.pegs()).all(|place| self.get(symbol, place) == Note::RuledOut)
    }

    /// Rules a symbol out everywhere, or clears it if it already is.
    pub fn toggle_symbol(&mut self, rules: Rules, symbol: Symbol) {
        let note = if self.is_ruled_out(rules, symbol) { Note::Blank } else { Note::RuledOut };
        (0..rules.pegs()).for_each(|place| self.set(symbol, place, note));
        self.set_amount(symbol, Amount::Unknown);
    }

    /// The notes as saved: for each symbol, `_`, `x` or `o` per place, then its amount.
    pub(crate) fn encode(&self, rules: Rules) -> String {
        let mut text = String::new();
        for symbol in rules.symbols() {
            text.extend((0..rules.pegs()).map(|place| self.get(symbol, place).sign()));
            text.push(match self.amount(symbol) {
                Amount::Unknown => '.',
                Amount::AtLeastOne => '*',
                Amount::Exactly(n) => (b'0' + n).into(),
            });
        }
        text
    }

    pub(crate) fn decode(rules: Rules, text: &str) -> Option<Self> {
        let mut notes = Self::default();
        let mut bytes = text.bytes();
        for symbol in rules.symbols() {
            for place in 0..rules.pegs() {
                notes.set(symbol, place, Note::of_sign(bytes.next()?.into())?);
            }
            let amount = match bytes.next()? {
                b'.' => Amount::Unknown,
                b'*' => Amount::AtLeastOne,
                digit @ b'1'..=b'8' => Amount::Exactly(digit - b'0'),
                _ => return None,
            };
            notes.set_amount(symbol, amount);
        }
        bytes.next().is_none().then_some(notes)
    }
}

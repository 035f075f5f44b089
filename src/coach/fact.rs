//! What can be known of a secret.

use crate::{
    round::notes::{Amount, Note, Notes},
    rules::{Code, MAX_PEGS, Rules, Symbol},
};

/// Something that can be true of the secret, and be put in the notes. The most telling come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Fact {
    Absent(Symbol),
    At(Symbol, usize),
    Exactly(Symbol, u8),
    Present(Symbol),
    NotAt(Symbol, usize),
    /// Two or more. Notes can say only that there is one.
    AtLeast(Symbol, u8),
    /// One or more. Notes cannot say it.
    AtMost(Symbol, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Place { place: usize, is: bool },
    Copies { min: u8, max: u8 },
}

impl Fact {
    /// Every fact that notes can hold, in the order of the variants.
    pub(super) fn all(rules: Rules) -> Vec<Self> {
        let cells = || {
            (0..rules.pegs()).flat_map(|place| rules.symbols().map(move |symbol| (symbol, place)))
        };
        let mut all: Vec<_> = rules.symbols().map(Self::Absent).collect();
        all.extend(cells().map(|(symbol, place)| Self::At(symbol, place)));
        all.extend(
            cells()
                .filter(|_| rules.repeats())
                .map(|(symbol, n)| Self::Exactly(symbol, n as u8 + 1)),
        );
        all.extend(rules.symbols().map(Self::Present));
        all.extend(cells().map(|(symbol, place)| Self::NotAt(symbol, place)));
        all
    }

    pub(super) fn at_least(symbol: Symbol, copies: u8) -> Self {
        if copies == 1 { Self::Present(symbol) } else { Self::AtLeast(symbol, copies) }
    }

    pub(super) fn at_most(symbol: Symbol, copies: u8) -> Self {
        if copies == 0 { Self::Absent(symbol) } else { Self::AtMost(symbol, copies) }
    }

    pub fn symbol(self) -> Symbol {
        match self {
            Self::Absent(symbol) | Self::Present(symbol) => symbol,
            Self::At(symbol, _) | Self::NotAt(symbol, _) => symbol,
            Self::Exactly(symbol, _) | Self::AtLeast(symbol, _) | Self::AtMost(symbol, _) => symbol,
        }
    }

    /// What it says of its symbol: whether that is in a place, or how many copies there are.
    pub fn claim(self) -> Claim {
        let any = MAX_PEGS as u8;
        match self {
            Self::At(_, place) => Claim::Place { place, is: true },
            Self::NotAt(_, place) => Claim::Place { place, is: false },
            Self::Absent(_) => Claim::Copies { min: 0, max: 0 },
            Self::Present(_) => Claim::Copies { min: 1, max: any },
            Self::Exactly(_, copies) => Claim::Copies { min: copies, max: copies },
            Self::AtLeast(_, min) => Claim::Copies { min, max: any },
            Self::AtMost(_, max) => Claim::Copies { min: 0, max },
        }
    }

    pub fn is_true_of(self, code: Code) -> bool {
        let index = self.symbol().index();
        match self.claim() {
            Claim::Place { place, is } => (code.index_at(place) == index) == is,
            Claim::Copies { min, max } => (min..=max).contains(&code.tally()[index]),
        }
    }

    /// Whether it is worth a hint by itself, rather than a step on the way.
    pub(super) fn is_telling(self) -> bool {
        !matches!(self, Self::NotAt(..) | Self::AtMost(..))
    }

    /// Pencils the fact in, rubbing out whatever it contradicts.
    pub fn note(self, rules: Rules, notes: &mut Notes) {
        match self {
            Self::Absent(symbol) => {
                (0..rules.pegs()).for_each(|place| notes.set(symbol, place, Note::RuledOut));
                notes.set_amount(symbol, Amount::Unknown);
            }
            Self::At(symbol, place) => {
                rules.symbols().for_each(|other| notes.set(other, place, Note::RuledOut));
                notes.set(symbol, place, Note::Certain);
            }
            Self::NotAt(symbol, place) => notes.set(symbol, place, Note::RuledOut),
            Self::AtMost(..) => {}
            Self::Exactly(symbol, _) | Self::Present(symbol) | Self::AtLeast(symbol, _) => {
                if notes.is_ruled_out(rules, symbol) {
                    notes.toggle_symbol(rules, symbol);
                }
                let amount = match (self, notes.amount(symbol)) {
                    (Self::Exactly(_, number), _) => Amount::Exactly(number),
                    (_, Amount::Unknown) if rules.repeats() => Amount::AtLeastOne,
                    (_, Amount::Unknown) => Amount::Exactly(1),
                    (_, noted) => noted,
                };
                notes.set_amount(symbol, amount);
            }
        }
    }

    /// Whether the notes say this, or something that it plainly follows from.
    pub(super) fn is_in(self, rules: Rules, notes: &Notes) -> bool {
        let certain =
            |symbol| (0..rules.pegs()).filter(|&it| notes.get(symbol, it) == Note::Certain).count();
        match self {
            Self::Absent(symbol) => notes.is_ruled_out(rules, symbol),
            Self::At(symbol, place) => notes.get(symbol, place) == Note::Certain,
            Self::Exactly(symbol, number) => notes.amount(symbol) == Amount::Exactly(number),
            Self::AtMost(symbol, _) => matches!(notes.amount(symbol), Amount::Exactly(_)),
            Self::Present(symbol) | Self::AtLeast(symbol, _) => {
                notes.amount(symbol) != Amount::Unknown || certain(symbol) > 0
            }
            Self::NotAt(symbol, place) => {
                let is_all_placed = match notes.amount(symbol) {
                    Amount::Exactly(number) => certain(symbol) == usize::from(number),
                    _ => !rules.repeats() && certain(symbol) > 0,
                };
                let is_taken =
                    rules.symbols().any(|other| notes.get(other, place) == Note::Certain);
                notes.get(symbol, place) == Note::RuledOut || is_all_placed || is_taken
            }
        }
    }

    /// Whether the notes say the opposite.
    pub(super) fn refutes(self, rules: Rules, notes: &Notes) -> bool {
        match self {
            Self::Absent(symbol) => Self::Present(symbol).is_in(rules, notes),
            Self::At(symbol, place) => notes.get(symbol, place) == Note::RuledOut,
            Self::Exactly(symbol, number) => {
                matches!(notes.amount(symbol), Amount::Exactly(noted) if noted != number)
            }
            Self::AtMost(symbol, most) => {
                matches!(notes.amount(symbol), Amount::Exactly(noted) if noted > most)
            }
            Self::Present(symbol) | Self::AtLeast(symbol, _) => notes.is_ruled_out(rules, symbol),
            Self::NotAt(symbol, place) => notes.get(symbol, place) == Note::Certain,
        }
    }
}

//! What can be known of a secret.

use crate::{
    round::notes::{Amount, Note, Notes},
    rules::{Rules, Symbol},
};

/// Something that can be true of the secret, and be put in the notes. The most telling come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Fact {
    Absent(Symbol),
    At(Symbol, usize),
    Exactly(Symbol, u8),
    Present(Symbol),
    NotAt(Symbol, usize),
}

impl Fact {
    /// Every fact that could be asked about, in the order of the variants.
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
            Self::Exactly(symbol, _) | Self::Present(symbol) => {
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
            Self::Present(symbol) => notes.amount(symbol) != Amount::Unknown || certain(symbol) > 0,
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
            Self::Present(symbol) => notes.is_ruled_out(rules, symbol),
            Self::NotAt(symbol, place) => notes.get(symbol, place) == Note::Certain,
        }
    }
}

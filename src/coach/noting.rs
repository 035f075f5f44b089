//! Facts as pencil notes.

use super::fact::Fact;
use crate::{
    round::notes::{Amount, Note, Notes},
    rules::Rules,
};

impl Fact {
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
            Self::AtMost(symbol, most) => {
                matches!(notes.amount(symbol), Amount::Exactly(it) if it <= most)
            }
            Self::AtLeast(symbol, least) => {
                matches!(notes.amount(symbol), Amount::Exactly(it) if it >= least)
                    || certain(symbol) >= least.into()
            }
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
            Self::AtMost(symbol, most) => {
                matches!(notes.amount(symbol), Amount::Exactly(noted) if noted > most)
            }
            Self::Present(symbol) | Self::AtLeast(symbol, _) => notes.is_ruled_out(rules, symbol),
            Self::NotAt(symbol, place) => notes.get(symbol, place) == Note::Certain,
        }
    }
}

//! What the rows prove, found by trying every code. It comes with no reason.

use rustc_hash::FxHashMap;

use super::{
    cover::{RowSet, fewest_rows, misfits},
    fact::Fact,
};
use crate::{
    rules::{Code, MAX_SYMBOLS},
    solver::Position,
};

/// A fact, and the fewest rows that prove it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Deduction {
    pub fact: Fact,
    pub rows: Vec<usize>,
}

/// Everything that the rows prove and the rules alone do not, the most telling kinds of fact first.
pub fn deductions(position: &Position) -> Vec<Deduction> {
    // Codes that the same rows rule out are alike as evidence, so each such group is kept once.
    let mut groups = FxHashMap::<RowSet, Traits>::default();
    for (&code, misfit) in position.restart().codes().iter().zip(misfits(position)) {
        groups.entry(misfit).or_default().add(code);
    }
    let Some(possible) = groups.remove(&0) else { return Vec::new() };
    let proven = Fact::all(position.rules()).into_iter().filter(|&fact| !possible.can_deny(fact));
    let deduce = |fact| {
        let denying = groups.iter().filter(|(_, traits)| traits.can_deny(fact));
        Deduction {
            fact,
            rows: fewest_rows(denying.map(|(&rows, _)| rows).collect(), position.rows().len()),
        }
    };
    proven.map(deduce).filter(|deduction| !deduction.rows.is_empty()).collect()
}

/// What occurs in a group of codes: for each symbol, a bit per place, and a bit per number of copies.
#[derive(Default)]
struct Traits {
    places: [u8; MAX_SYMBOLS],
    copies: [u16; MAX_SYMBOLS],
}

impl Traits {
    fn add(&mut self, code: Code) {
        (0..code.pegs()).for_each(|place| self.places[code.index_at(place)] |= 1 << place);
        self.copies.iter_mut().zip(code.tally()).for_each(|(seen, copies)| *seen |= 1 << copies);
    }

    /// Whether the fact is false of some code in the group.
    fn can_deny(&self, fact: Fact) -> bool {
        let occurs = |symbol: usize, place: usize| self.places[symbol] >> place & 1 == 1;
        match fact {
            Fact::Absent(symbol) => self.copies[symbol.index()] != 1,
            Fact::At(symbol, place) => {
                (0..MAX_SYMBOLS).any(|other| other != symbol.index() && occurs(other, place))
            }
            Fact::Exactly(symbol, number) => self.copies[symbol.index()] != 1 << number,
            Fact::Present(symbol) => self.copies[symbol.index()] & 1 == 1,
            Fact::AtLeast(symbol, least) => {
                self.copies[symbol.index()].trailing_zeros() < least.into()
            }
            Fact::AtMost(symbol, most) => self.copies[symbol.index()] >> (most + 1) != 0,
            Fact::NotAt(symbol, place) => occurs(symbol.index(), place),
        }
    }
}

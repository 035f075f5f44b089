//! What runs out, where facts cannot all be true.

use super::Knowledge;
use crate::rules::Symbol;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    TwoInAPlace {
        symbols: [Symbol; 2],
        place: usize,
    },
    NoRoom {
        symbol: Symbol,
        needed: u8,
        room: u8,
    },
    /// The symbol is in a place that is ruled out for it.
    Barred {
        symbol: Symbol,
        place: usize,
    },
    BarePlace(usize),
    /// With the number of pegs that the code would need, or could have.
    TooManyPegs(i32),
    TooFewPegs(i32),
}

impl Knowledge {
    pub fn shortage(&self) -> Option<Shortage> {
        let symbol = |index| self.rules.symbol(index);
        let barred =
            self.symbols().find(|&it| self.certain[it] & !self.possible[it] != 0).map(|it| {
                let place = (self.certain[it] & !self.possible[it]).trailing_zeros() as usize;
                match self.symbols().find(|&other| other != it && self.is_at(other, place)) {
                    Some(other) => {
                        Shortage::TwoInAPlace { symbols: [it, other].map(symbol), place }
                    }
                    None => Shortage::Barred { symbol: symbol(it), place },
                }
            });
        let cramped = || {
            let it = self.symbols().find(|&it| self.min[it] > self.max[it])?;
            Some(Shortage::NoRoom { symbol: symbol(it), needed: self.min[it], room: self.max[it] })
        };
        let is_bare = |&place: &usize| self.symbols().all(|it| !self.may_be_at(it, place));
        let (fewest, most) = (self.sum(|it| self.min[it]), self.sum(|it| self.max[it]));
        barred
            .or_else(cramped)
            .or_else(|| self.places().find(is_bare).map(Shortage::BarePlace))
            .or((fewest > self.pegs()).then_some(Shortage::TooManyPegs(fewest)))
            .or((most < self.pegs()).then_some(Shortage::TooFewPegs(most)))
    }
}

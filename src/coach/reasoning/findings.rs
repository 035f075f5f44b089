//! What a technique reads, and what it writes.

use super::{Fault, Knowledge};
use crate::{
    coach::fact::Fact,
    rules::{MAX_SYMBOLS, Row},
};

/// A row, with its counts worked out.
pub struct Line {
    pub row: Row,
    /// How many of its pegs show each symbol.
    pub tally: [u8; MAX_SYMBOLS],
    pub blacks: i32,
    pub markers: i32,
}

impl Line {
    pub fn new(row: Row) -> Self {
        let (blacks, whites) = (row.clue.correct() as i32, row.clue.misplaced() as i32);
        Self { row, tally: row.guess.tally(), blacks, markers: blacks + whites }
    }

    pub fn peg(&self, place: usize) -> usize {
        self.row.guess.index_at(place)
    }

    /// The markers that its pegs of a symbol earn, if the secret has so many copies.
    pub fn earned(&self, symbol: usize, copies: u8) -> u8 {
        self.tally[symbol].min(copies)
    }
}

/// What is new in a technique's conclusions.
pub struct Findings<'a> {
    known: &'a Knowledge,
    pub facts: Vec<Fact>,
    pub fault: Option<Fault>,
}

impl<'a> Findings<'a> {
    pub fn new(known: &'a Knowledge) -> Self {
        Self { known, facts: Vec::new(), fault: None }
    }

    pub fn place(&mut self, symbol: usize, place: usize, is: bool) {
        let symbol = self.known.rules.symbol(symbol);
        self.add(if is { Fact::At(symbol, place) } else { Fact::NotAt(symbol, place) });
    }

    pub fn at_least(&mut self, symbol: usize, min: i32) {
        self.copies(symbol, min, self.known.pegs());
    }

    pub fn at_most(&mut self, symbol: usize, max: i32) {
        self.copies(symbol, 0, max);
    }

    pub fn copies(&mut self, index: usize, min: i32, max: i32) {
        let (old_min, old_max) = (self.known.min[index], self.known.max[index]);
        let (min, max) = (old_min.max(min.max(0) as u8), old_max.min(max.max(0) as u8));
        let symbol = self.known.rules.symbol(index);
        if (min, max) != (old_min, old_max) && min == max && min > 0 && self.known.rules.repeats() {
            return self.add(Fact::Exactly(symbol, min));
        }
        if min > old_min {
            self.add(Fact::at_least(symbol, min));
        }
        if max < old_max {
            self.add(Fact::at_most(symbol, max));
        }
    }

    fn add(&mut self, fact: Fact) {
        if !self.known.holds(fact) && !self.facts.contains(&fact) {
            self.facts.push(fact);
        }
    }
}

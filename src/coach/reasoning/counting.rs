//! Level 1, with no row: the only one left.

use super::{Fault, Knowledge, findings::Findings};
use crate::coach::fact::Fact;

pub fn impossible(known: &Knowledge, found: &mut Findings) {
    found.fault = known.shortage().map(|_| Fault::Facts);
}

pub fn only_symbol(known: &Knowledge, found: &mut Findings) {
    for place in known.places() {
        let mut left = known.symbols().filter(|&symbol| known.may_be_at(symbol, place));
        if let (Some(symbol), None) = (left.next(), left.next()) {
            found.place(symbol, place, true);
        }
    }
}

pub fn only_places(known: &Knowledge, found: &mut Findings) {
    for symbol in
        known.symbols().filter(|&it| known.possible[it].count_ones() == u32::from(known.min[it]))
    {
        for place in known.places().filter(|&place| known.may_be_at(symbol, place)) {
            found.place(symbol, place, true);
        }
    }
}

pub fn code_is_full(known: &Knowledge, found: &mut Findings) {
    if known.sum(|it| known.min[it]) == known.pegs() {
        known.symbols().for_each(|symbol| found.at_most(symbol, known.min[symbol].into()));
    }
}

pub fn code_needs_more(known: &Knowledge, found: &mut Findings) {
    let most = known.sum(|it| known.max[it]);
    for symbol in known.symbols() {
        found.at_least(symbol, known.pegs() - (most - i32::from(known.max[symbol])));
    }
}

/// The pegs that have just one place left, and the places that have just one peg.
pub fn places_left(known: &Knowledge) -> Vec<Fact> {
    let mut found = Findings::new(known);
    only_places(known, &mut found);
    only_symbol(known, &mut found);
    found.facts
}

//! Level 1: what one row says, given what is known.

use super::{
    Fault, Knowledge,
    findings::{Findings, Line},
};
use crate::rules::{ClueKind, Mark};

/// How many of a row's pegs are surely in place, and how many may be.
fn blacks(known: &Knowledge, line: &Line) -> (i32, i32) {
    let count = |test: fn(&Knowledge, usize, usize) -> bool| {
        known.places().filter(|&place| test(known, line.peg(place), place)).count() as i32
    };
    (count(Knowledge::is_at), count(Knowledge::may_be_at))
}

/// The fewest and the most markers that a row can earn.
fn markers(known: &Knowledge, line: &Line) -> (i32, i32) {
    (known.sum(|it| line.earned(it, known.min[it])), known.sum(|it| line.earned(it, known.max[it])))
}

pub fn row_fails(known: &Knowledge, line: &Line, found: &mut Findings) {
    let ((sure, possible), (fewest, most)) = (blacks(known, line), markers(known, line));
    let counts_all = known.rules.clues() != ClueKind::Correct;
    found.fault = match () {
        _ if counts_all && fewest > line.markers => Some(Fault::TooManyMarkers),
        _ if counts_all && most < line.markers => Some(Fault::TooFewMarkers),
        _ if sure > line.blacks => Some(Fault::TooManyBlacks),
        _ if possible < line.blacks => Some(Fault::TooFewBlacks),
        _ => None,
    };
}

pub fn read_marks(known: &Knowledge, line: &Line, found: &mut Findings) {
    let marks = line.row.clue.marks();
    for symbol in known.symbols().filter(|&symbol| line.tally[symbol] > 0) {
        let places = || known.places().filter(|&place| line.peg(place) == symbol);
        let count = |mark| places().filter(|&place| marks[place] == mark).count() as i32;
        let matched = count(Mark::Correct) + count(Mark::Misplaced);
        if count(Mark::Absent) > 0 {
            found.copies(symbol, matched, matched);
        } else if count(Mark::Misplaced) > 0 {
            found.at_least(symbol, matched);
        }
        for place in places().filter(|_| matched > 0) {
            found.place(symbol, place, marks[place] == Mark::Correct);
        }
    }
}

pub fn no_markers(known: &Knowledge, line: &Line, found: &mut Findings) {
    if line.markers == 0 {
        known.places().for_each(|place| found.at_most(line.peg(place), 0));
    }
}

pub fn one_color(known: &Knowledge, line: &Line, found: &mut Findings) {
    if i32::from(line.tally[line.peg(0)]) == known.pegs() {
        found.copies(line.peg(0), line.markers, line.markers);
    }
}

pub fn no_blacks(known: &Knowledge, line: &Line, found: &mut Findings) {
    if line.blacks == 0 {
        known.places().for_each(|place| found.place(line.peg(place), place, false));
    }
}

pub fn blacks_left(known: &Knowledge, line: &Line, found: &mut Findings) {
    if blacks(known, line).1 == line.blacks {
        for place in known.places().filter(|&place| known.may_be_at(line.peg(place), place)) {
            found.place(line.peg(place), place, true);
        }
    }
}

pub fn blacks_taken(known: &Knowledge, line: &Line, found: &mut Findings) {
    if blacks(known, line).0 == line.blacks {
        for place in known.places().filter(|&place| !known.is_at(line.peg(place), place)) {
            found.place(line.peg(place), place, false);
        }
    }
}

pub fn markers_need(known: &Knowledge, line: &Line, found: &mut Findings) {
    let most = markers(known, line).1;
    for symbol in known.symbols() {
        let by_others = most - i32::from(line.earned(symbol, known.max[symbol]));
        found.at_least(symbol, line.markers - by_others);
    }
}

pub fn markers_taken(known: &Knowledge, line: &Line, found: &mut Findings) {
    let fewest = markers(known, line).0;
    for symbol in known.symbols() {
        let left = line.markers - (fewest - i32::from(line.earned(symbol, known.min[symbol])));
        if left < line.tally[symbol].into() {
            found.at_most(symbol, left);
        }
    }
}

pub fn no_white_left(known: &Knowledge, line: &Line, found: &mut Findings) {
    let spots = |symbol: usize| {
        known.places().filter(move |&it| line.peg(it) == symbol && known.may_be_at(symbol, it))
    };
    // The white markers that a symbol earns for sure: it has more matches than pegs in place.
    let whites = |it: usize| line.earned(it, known.min[it]).saturating_sub(spots(it).count() as u8);
    let spare = line.markers - line.blacks - known.sum(whites);
    for symbol in known.symbols().filter(|&symbol| spare == 0 && whites(symbol) == 0) {
        let room = spots(symbol).count() as u8;
        if room < line.tally[symbol] {
            found.at_most(symbol, room.into());
        }
        if room == line.earned(symbol, known.min[symbol]) {
            spots(symbol).for_each(|place| found.place(symbol, place, true));
        }
    }
}

pub fn all_found(known: &Knowledge, line: &Line, found: &mut Findings) {
    all_found_by(known, &[line], found);
}

pub fn leftover(known: &Knowledge, line: &Line, found: &mut Findings) {
    leftover_of(known, &[line], found);
}

/// One row's markers, or those of two rows, leave no peg of the secret unexplained.
pub fn all_found_by(known: &Knowledge, lines: &[&Line], found: &mut Findings) {
    let shown = |symbol: usize| lines.iter().map(|line| line.tally[symbol]).max().unwrap_or(0);
    let beyond = |symbol: usize| known.min[symbol].saturating_sub(shown(symbol));
    if lines.iter().map(|line| line.markers).sum::<i32>() - shared(known, lines) + known.sum(beyond)
        == known.pegs()
    {
        known
            .symbols()
            .for_each(|symbol| found.at_most(symbol, (shown(symbol) + beyond(symbol)).into()));
    }
}

/// The pegs of the secret that one row, or two, do not find can be of only one symbol.
pub fn leftover_of(known: &Knowledge, lines: &[&Line], found: &mut Findings) {
    let shown = |symbol: usize| lines.iter().map(|line| line.tally[symbol]).max().unwrap_or(0);
    let unfound = known.pegs() - lines.iter().map(|line| line.markers).sum::<i32>();
    let mut roomy = known.symbols().filter(|&symbol| known.max[symbol] > shown(symbol));
    if let (Some(symbol), None, 1..) = (roomy.next(), roomy.next(), unfound) {
        found.at_least(symbol, i32::from(shown(symbol)) + unfound);
    }
}

/// The most pegs of the secret that two rows can both find.
fn shared(known: &Knowledge, lines: &[&Line]) -> i32 {
    match lines {
        [one, other] => known.sum(|it| one.earned(it, known.max[it]).min(other.tally[it])),
        _ => 0,
    }
}

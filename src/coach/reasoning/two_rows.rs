//! Level 2: what the difference between two rows says, or their sum.

use super::{
    Fault, Knowledge,
    findings::{Findings, Line},
    one_row::{all_found_by, leftover_of},
};

/// The least and the most of some numbers, or `None` if there are none.
fn span(values: impl Iterator<Item = i32> + Clone) -> Option<(i32, i32)> {
    values.clone().min().zip(values.max())
}

/// The values that each part can take, if all must add up to a total. `None` if they cannot.
fn narrow(spans: &[(i32, i32)], total: i32) -> Option<Vec<(i32, i32)>> {
    let (least, most) = spans.iter().fold((0, 0), |sum, span| (sum.0 + span.0, sum.1 + span.1));
    let part = |&(low, high): &(i32, i32)| {
        (low.max(total - (most - high)), high.min(total - (least - low)))
    };
    (least..=most).contains(&total).then(|| spans.iter().map(part).collect())
}

pub fn compare_places(known: &Knowledge, one: &Line, other: &Line, found: &mut Findings) {
    weigh_places(known, one, other, -1, found);
}

pub fn add_places(known: &Knowledge, one: &Line, other: &Line, found: &mut Findings) {
    weigh_places(known, one, other, 1, found);
}

pub fn add_rows(known: &Knowledge, one: &Line, other: &Line, found: &mut Findings) {
    all_found_by(known, &[one, other], found);
}

pub fn add_leftover(known: &Knowledge, one: &Line, other: &Line, found: &mut Findings) {
    leftover_of(known, &[one, other], found);
}

/// Each place adds to the black markers of the two rows, the first counted with a sign.
fn weigh_places(known: &Knowledge, one: &Line, other: &Line, sign: i32, found: &mut Findings) {
    let worth = |symbol, place| {
        sign * i32::from(one.peg(place) == symbol) + i32::from(other.peg(place) == symbol)
    };
    let options =
        |place: usize| known.symbols().filter(move |&symbol| known.may_be_at(symbol, place));
    let spans = known.places().map(|place| span(options(place).map(|symbol| worth(symbol, place))));
    let Some(spans) = spans.collect::<Option<Vec<_>>>() else { return };
    let Some(allowed) = narrow(&spans, sign * one.blacks + other.blacks) else {
        return found.fault = Some(Fault::Rows);
    };
    for (place, (low, high)) in
        known.places().zip(allowed).filter(|&(place, it)| it != spans[place])
    {
        let fits = |&symbol: &usize| (low..=high).contains(&worth(symbol, place));
        let mut fitting = options(place).filter(fits);
        match (fitting.next(), fitting.next()) {
            (Some(symbol), None) if worth(symbol, place) != 0 => found.place(symbol, place, true),
            _ => options(place).filter(|it| !fits(it)).for_each(|it| found.place(it, place, false)),
        }
    }
    // If one peg takes the place of another and nothing changes, neither is right.
    let mut changed = known.places().filter(|&place| one.peg(place) != other.peg(place));
    if let (Some(place), None, -1) = (changed.next(), changed.next(), sign)
        && one.blacks == other.blacks
    {
        [one, other].iter().for_each(|line| found.place(line.peg(place), place, false));
    }
}

/// Each symbol that the rows have in different numbers adds to the difference of their markers.
pub fn compare_symbols(known: &Knowledge, one: &Line, other: &Line, found: &mut Findings) {
    let gain =
        |it: usize, copies| i32::from(other.earned(it, copies)) - i32::from(one.earned(it, copies));
    let options = |symbol: usize| known.min[symbol]..=known.max[symbol];
    let spans =
        known.symbols().map(|symbol| span(options(symbol).map(|copies| gain(symbol, copies))));
    let Some(spans) = spans.collect::<Option<Vec<_>>>() else { return };
    let Some(allowed) = narrow(&spans, other.markers - one.markers) else {
        return found.fault = Some(Fault::Rows);
    };
    for (symbol, (low, high)) in known.symbols().zip(allowed) {
        let fitting =
            options(symbol).filter(|&copies| (low..=high).contains(&gain(symbol, copies)));
        if let Some((min, max)) = span(fitting.map(i32::from)) {
            found.copies(symbol, min, max);
        }
    }
}

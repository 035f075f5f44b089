//! Whether some pegs, were they the secret, could give a row its clue.

use rustc_hash::FxHashSet;

use crate::rules::{Clue, ClueKind, Code, MAX_SYMBOLS, Mark, PartialCode, Row, Rules};

/// Some pegs, held against one row alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Fit {
    pub pegs: PartialCode,
    pub index: usize,
    pub row: Row,
    /// The clue that the row would have got. With open places, the nearest to its own that it can.
    pub would: Clue,
}

impl Fit {
    pub fn new(rules: Rules, pegs: PartialCode, index: usize, row: Row) -> Self {
        let nearest = (0..).find_map(|slack| Filling::new(rules, row, slack).fill(pegs));
        let would = nearest.map_or(row.clue, |code| rules.score(code, row.guess));
        Self { pegs, index, row, would }
    }

    /// The pegs against each of some rows.
    pub fn of_each(rules: Rules, pegs: PartialCode, rows: &[Row]) -> Vec<Self> {
        rows.iter().enumerate().map(|(index, &row)| Self::new(rules, pegs, index, row)).collect()
    }

    /// Whether the pegs could still give the row its clue. It is quicker than [`Self::new`].
    pub fn is_possible(rules: Rules, pegs: PartialCode, row: Row) -> bool {
        Filling::new(rules, row, 0).fill(pegs).is_some()
    }

    /// The first of some rows that a code does not fit.
    pub fn first_broken(rules: Rules, code: Code, rows: &[Row]) -> Option<Self> {
        let index = rules.first_misfit(code, rows)?;
        Some(Self::new(rules, code.into(), index, rows[index]))
    }

    pub fn holds(self) -> bool {
        self.would == self.row.clue
    }

    /// The row as it would have been.
    pub fn would_be(self) -> Row {
        Row { clue: self.would, ..self.row }
    }

    /// The places whose marks would differ.
    pub(crate) fn differences(self) -> impl Iterator<Item = usize> {
        differences(self.would, self.row.clue)
    }
}

fn differences(one: Clue, other: Clue) -> impl Iterator<Item = usize> {
    (0..one.marks().len()).filter(move |&place| one.marks()[place] != other.marks()[place])
}

/// All about some pegs that bears on a row's clue: the next open place, which pegs are in place,
/// and how many copies of each symbol count. Of 10^8 fillings, only thousands differ in these.
type Bearing = (usize, u32, [u8; MAX_SYMBOLS]);

/// A search for a way to fill the open places that comes within `slack` of a row's clue.
struct Filling {
    rules: Rules,
    row: Row,
    slack: usize,
    tried: FxHashSet<Bearing>,
}

impl Filling {
    fn new(rules: Rules, row: Row, slack: usize) -> Self {
        Self { rules, row, slack, tried: FxHashSet::default() }
    }

    fn fill(&mut self, pegs: PartialCode) -> Option<Code> {
        let (rules, tally) = (self.rules, pegs.tally());
        if self.least_distance(pegs) > self.slack {
            return None;
        }
        let Some(open) = (0..rules.pegs()).find(|&place| pegs.peg(place).is_none()) else {
            return pegs.whole();
        };
        self.tried.insert(self.bearing(pegs, open)).then_some(())?;
        rules.symbols().filter(|it| rules.repeats() || tally[it.index()] == 0).find_map(|symbol| {
            let peg_at = |place| if place == open { Some(symbol) } else { pegs.peg(place) };
            self.fill(PartialCode::from_fn(rules, peg_at))
        })
    }

    /// A bit for each place in which the pegs and the row are the same.
    fn hits(&self, pegs: PartialCode) -> u32 {
        let hits =
            pegs.placed().filter(|(place, it)| self.row.guess.index_at(*place) == it.index());
        hits.fold(0, |bits, (place, _)| bits | 1 << place)
    }

    fn bearing(&self, pegs: PartialCode, open: usize) -> Bearing {
        let (tally, shown, hits) = (pegs.tally(), self.row.guess.tally(), self.hits(pegs));
        // With no repeats, even a symbol that the row lacks is used up.
        let counted = |it: usize| tally[it].min(shown[it].max(u8::from(!self.rules.repeats())));
        let hits = if self.rules.clues() == ClueKind::Places { hits } else { hits.count_ones() };
        (open, hits, std::array::from_fn(counted))
    }

    /// No filling comes nearer to the clue than this. For a whole code, it is 0 just if that fits.
    fn least_distance(&self, pegs: PartialCode) -> usize {
        let Self { rules, row: Row { guess, clue }, .. } = *self;
        let (open, hits) = (rules.pegs() - pegs.placed().count(), self.hits(pegs));
        // Each open place can add one marker at most.
        let gap =
            |so_far: usize, wanted: usize| wanted.abs_diff(wanted.clamp(so_far, so_far + open));
        let matched = pegs.tally().into_iter().zip(guess.tally()).map(|(own, it)| own.min(it));
        let by_markers = gap(matched.sum::<u8>().into(), clue.markers());
        let by_blacks = gap(hits.count_ones() as usize, clue.correct());
        let is_wrong =
            |place: usize| (hits >> place & 1 == 1) != (clue.marks()[place] == Mark::Correct);
        let by_marks =
            pegs.whole().map_or(0, |it| differences(rules.score(it, guess), clue).count());
        by_marks
            + match rules.clues() {
                ClueKind::Counts => by_blacks + by_markers,
                ClueKind::Places => pegs.placed().filter(|it| is_wrong(it.0)).count() + by_markers,
                ClueKind::Correct => by_blacks,
            }
    }
}

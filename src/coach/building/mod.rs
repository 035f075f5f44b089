//! Builds a guess that fits as a person can: colors first, then places, one row at a time.
//!
//! The guess is chosen first, from the codes that fit. The steps then say what a row leaves open,
//! and where that is more than one thing, they try what leads to that guess.

mod colors;
mod places;
mod step;

use super::{fact::Fact, reasoning::Knowledge};
use crate::{
    rules::{ClueKind, Code, PartialCode, Row, Rules},
    solver::Position,
    split_mix::SplitMix,
};
pub use step::{BuildStep, Idea};

/// The way to a guess that fits every row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Build {
    pub guess: Code,
    pub steps: Vec<BuildStep>,
}

impl Build {
    /// The guess keeps as many of the player's pegs as any can, and then has the most different
    /// symbols. `None` if no code fits.
    pub fn new(position: &Position, own: Option<PartialCode>) -> Option<Self> {
        let merit = |code: Code| (own.map(|it| it.kept_by(code)), code.variety());
        let most = position.codes().iter().copied().map(merit).max()?;
        let best: Vec<_> =
            position.codes().iter().copied().filter(|&it| merit(it) == most).collect();
        // Always taking the first would make one guess much like the last, and so tell less.
        let guess = SplitMix(best[0].bits().into()).pick(&best);
        Some(Builder::new(position, guess).walk(own))
    }
}

struct Builder<'a> {
    rules: Rules,
    rows: &'a [Row],
    guess: Code,
    /// All that the steps so far have chosen or proven.
    known: Knowledge,
    steps: Vec<BuildStep>,
}

impl<'a> Builder<'a> {
    fn new(position: &'a Position, guess: Code) -> Self {
        let (rules, rows) = (position.rules(), position.rows());
        Self { rules, rows, guess, known: Knowledge::new(rules), steps: Vec::new() }
    }

    fn walk(mut self, own: Option<PartialCode>) -> Build {
        if let Some(own) = own.filter(|it| !it.is_empty()) {
            let kept = own.placed().map(|(place, symbol)| Fact::At(symbol, place));
            let kept: Vec<_> = kept.filter(|it| it.is_true_of(self.guess)).collect();
            let idea = Idea::Keep { dropped: own.placed().count() - kept.len() };
            self.take(self.step(idea, None, true, kept));
        }
        // Black markers alone say nothing of colors.
        if self.rules.clues() != ClueKind::Correct {
            while self.free_pegs() > 0 {
                self.take(self.color_step());
            }
            let full = self.rules.symbols().map(|it| Fact::at_most(it, self.known.min[it.index()]));
            self.known = self.known.with(full);
        }
        while self.open_places() > 0 {
            self.take(self.place_step());
        }
        Build { guess: self.guess, steps: self.steps }
    }

    /// How many pegs have no symbol yet.
    fn free_pegs(&self) -> usize {
        self.rules.pegs() - self.known.sum(|it| self.known.min[it]) as usize
    }

    fn open_places(&self) -> usize {
        self.rules.pegs() - self.known.sum(|it| self.known.certain[it].count_ones() as u8) as usize
    }

    /// Whether there is time for a step that only rules something out. Every other step adds or
    /// places a peg, so a walk takes two steps for each peg and two more, at most.
    fn has_time(&self) -> bool {
        let to_add = if self.rules.clues() == ClueKind::Correct { 0 } else { self.free_pegs() };
        self.steps.len() + to_add + self.open_places() < 2 * self.rules.pegs() + 2
    }

    fn step(&self, idea: Idea, row: Option<usize>, is_chosen: bool, facts: Vec<Fact>) -> BuildStep {
        let (rules, after) = (self.rules, self.known.with(facts.iter().copied()));
        let copies = |count: &dyn Fn(usize) -> u8| {
            rules.symbols().flat_map(|it| vec![it; count(it.index()).into()]).collect()
        };
        BuildStep {
            idea,
            row,
            is_chosen,
            facts,
            added: copies(&|it| after.min[it] - self.known.min[it]),
            in_hand: copies(&|it| after.min[it] - after.certain[it].count_ones() as u8),
            placed: PartialCode::from_fn(rules, |place| {
                rules.symbols().find(|it| after.is_at(it.index(), place))
            }),
        }
    }

    fn take(&mut self, step: BuildStep) {
        self.known = self.known.with(step.facts.iter().copied());
        self.steps.push(step);
    }
}

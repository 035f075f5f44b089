//! Then places: which pegs earn each row's black markers, and which must move.

use super::{BuildStep, Builder, Idea};
use crate::{
    coach::{fact::Fact, reasoning::places_left},
    rules::ClueKind,
};

impl Builder<'_> {
    /// A step that places a peg comes before one that does not, and what is proven before what is
    /// chosen.
    pub(super) fn place_step(&self) -> BuildStep {
        let left = places_left(&self.known);
        if left.len() == self.open_places() {
            return self.step(Idea::Rest, None, false, left);
        }
        let places_a_peg = |step: &BuildStep| step.dropped_in().next().is_some();
        let steps = (0..self.rows.len()).rev().filter_map(|row| self.places_of(row));
        let steps = steps.filter(|it| self.has_time() || places_a_peg(it));
        let best = steps.max_by_key(|it| {
            (places_a_peg(it), !it.is_chosen, it.dropped_in().count(), it.facts.len())
        });
        best.unwrap_or_else(|| {
            let all = self.guess.symbols().enumerate().map(|(place, it)| Fact::At(it, place));
            self.step(Idea::Rest, None, true, all.filter(|&it| !self.known.holds(it)).collect())
        })
    }

    /// `None` if it is settled which of the row's pegs stay in their places.
    fn places_of(&self, row: usize) -> Option<BuildStep> {
        let (known, clue, shown) = (&self.known, self.rows[row].clue, self.rows[row].guess);
        let earned = known.places().filter(|&it| known.is_at(shown.index_at(it), it)).count();
        let fact = |(place, symbol)| match self.guess.index_at(place) == shown.index_at(place) {
            true => Fact::At(symbol, place),
            false => Fact::NotAt(symbol, place),
        };
        let facts = shown.symbols().enumerate().map(fact);
        let mut facts: Vec<_> = facts.filter(|&it| !known.holds(it)).collect();
        facts.first()?;
        if earned == clue.correct() {
            facts.extend(places_left(&known.with(facts.iter().copied())));
            return Some(self.step(Idea::Move, Some(row), false, facts));
        }
        let is_proven = clue.kind() == ClueKind::Places || earned + facts.len() == clue.correct();
        Some(self.step(Idea::Places { earned }, Some(row), !is_proven, facts))
    }
}

//! Colors first: which pegs earn each row's markers.

use super::{BuildStep, Builder, Idea};
use crate::{
    coach::fact::Fact,
    rules::{ClueKind, Symbol},
};

impl Builder<'_> {
    /// What is proven comes before what is chosen, and then the row that settles most.
    pub(super) fn color_step(&self) -> BuildStep {
        let steps = (0..self.rows.len()).rev().filter_map(|row| self.colors_of(row));
        let steps = steps.filter(|it| self.has_time() || !it.added.is_empty());
        let best = steps.max_by_key(|it| (!it.is_chosen, it.added.len(), it.facts.len()));
        best.unwrap_or_else(|| self.fill())
    }

    /// `None` if it is settled what each of the row's pegs earns.
    fn colors_of(&self, row: usize) -> Option<BuildStep> {
        let (known, clue) = (&self.known, self.rows[row].clue);
        let (shown, wanted) = (self.rows[row].guess.tally(), self.guess.tally());
        let [earned, most] =
            [known.min, known.max].map(|copies| known.sum(|it| copies[it].min(shown[it])) as usize);
        let is_open =
            |it: &Symbol| known.min[it.index()] < known.max[it.index()].min(shown[it.index()]);
        let fact = |symbol: Symbol| match (wanted[symbol.index()], shown[symbol.index()]) {
            (wanted, shown) if wanted >= shown => Fact::at_least(symbol, shown),
            (0, _) => Fact::Absent(symbol),
            (wanted, _) => Fact::Exactly(symbol, wanted),
        };
        let facts: Vec<_> = self.rules.symbols().filter(is_open).map(fact).collect();
        let is_proven = clue.kind() == ClueKind::Places
            || [earned, most].contains(&clue.markers())
            || facts.len() == 1;
        (earned < most).then(|| self.step(Idea::Colors { earned }, Some(row), !is_proven, facts))
    }

    fn fill(&self) -> BuildStep {
        let (known, wanted) = (&self.known, self.guess.tally());
        let added = self.rules.symbols().filter(|it| wanted[it.index()] > known.min[it.index()]);
        let is_untested =
            added.clone().all(|it| self.rules.untested(self.rows).any(|untested| untested == it));
        let with_room = known.symbols().filter(|&it| known.max[it] > known.min[it]).count();
        let is_proven = with_room == 1 || known.sum(|it| known.max[it]) == known.pegs();
        let facts = added.map(|it| Fact::Exactly(it, wanted[it.index()])).collect();
        self.step(Idea::Fill { is_untested }, None, !is_proven, facts)
    }
}

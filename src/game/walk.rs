//! Building a guess with the coach, a step a tap. The player may place pegs between any two.

use crate::{
    coach::{
        Light,
        building::{Build, BuildStep},
    },
    round::{Transcript, editor::RowEditor},
    rules::PartialCode,
};

/// How far a walk has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    /// How many codes fit. With one, the walk gives the answer away.
    pub codes: usize,
    /// The step on show, and its number. Before the first there is none, and the number is 0.
    pub step: Option<BuildStep>,
    pub number: usize,
    pub steps: usize,
    /// The step that the player can try alone.
    pub next: Option<BuildStep>,
}

impl Walk {
    /// What the step reads, or before the first, the row that it will.
    pub(super) fn light(&self, Transcript { rules, rows, .. }: &Transcript) -> Option<Light> {
        match &self.step {
            Some(step) => step.light(rows),
            None => Some(Light::whole(self.next.as_ref()?.row?, rules.pegs())),
        }
    }

    pub(super) fn at(build: &Build, codes: usize, number: usize) -> Self {
        let step = number.checked_sub(1).and_then(|index| build.steps.get(index)).cloned();
        Self {
            codes,
            step,
            number,
            steps: build.steps.len(),
            next: build.steps.get(number).cloned(),
        }
    }
}

/// The number of the step to show after one, now that the player has changed the row to these pegs.
/// `None` if they have gone another way, or all the way: the walk must then start from their row.
pub(super) fn resumption(build: &Build, number: usize, pegs: PartialCode) -> Option<usize> {
    let is_on_track = pegs.kept_by(build.guess) == pegs.placed().count() && pegs.whole().is_none();
    let is_done = |step: &BuildStep| {
        step.dropped_in().next().is_some()
            && step.dropped_in().all(|(place, _)| pegs.peg(place).is_some())
    };
    let index = (number..build.steps.len()).find(|&index| !is_done(&build.steps[index]))?;
    (is_on_track && number > 0).then_some(index + 1)
}

/// Puts the pegs of a step in the row. Of the player's own, those that the guess has stay.
pub(super) fn place_pegs(build: &Build, step: &BuildStep, editor: &mut RowEditor) {
    let own = editor.pegs();
    let kept = |place| own.peg(place).filter(|it| it.index() == build.guess.index_at(place));
    editor
        .set(PartialCode::from_fn(editor.rules(), |place| step.placed.peg(place).or(kept(place))));
}

//! All that practice remembers of a player, and what they should do next.

use std::cmp::Reverse;

use chrono::NaiveDate;

use super::{Mistake, Moment, PracticeSet};
use crate::{
    practice::{Ability, TaskResult},
    puzzle::course::{Lesson, Progress},
};

/// A rating has long forgotten whatever came before this many tasks.
const MOST_ANSWERS: usize = 500;
/// Of the mistakes that are yet to be solved, and as many again of the others. So a run of poor
/// games cannot push out those that are half learned.
const MOST_MISTAKES: usize = 40;

/// A task that is over. It is written once, so that no tab or import can count it twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answered {
    pub id: String,
    pub when: Moment,
    pub result: TaskResult,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    /// The latest first, in both.
    answers: Vec<Answered>,
    mistakes: Vec<Mistake>,
}

/// What Learn puts first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NextUp {
    /// With the number of its tasks that are over.
    SetUnderWay(usize),
    /// How many are due, and the first.
    Mistakes(usize, Mistake),
    Lesson(Lesson),
    Set,
}

impl Journal {
    /// The journal of the latest of these, and another of all that it has no room for.
    pub fn split(mut answers: Vec<Answered>, mut mistakes: Vec<Mistake>) -> (Self, Self) {
        answers.sort_by_cached_key(|it| Reverse((it.when.millis(), it.id.clone())));
        mistakes.sort_by_cached_key(|it| Reverse((it.last.millis(), it.id.clone())));
        let (older, mut seen) = (answers.split_off(answers.len().min(MOST_ANSWERS)), [0; 2]);
        let (mistakes, surplus) = mistakes.into_iter().partition(|mistake| {
            let seen = &mut seen[usize::from(mistake.streak > 0)];
            *seen += 1;
            *seen <= MOST_MISTAKES
        });
        (Self { answers, mistakes }, Self { answers: older, mistakes: surplus })
    }

    pub fn answers(&self) -> &[Answered] {
        &self.answers
    }

    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    pub fn ability(&self) -> Ability {
        Ability::after(self.answers.iter().rev().map(|it| it.result))
    }

    /// Those that are half learned come first, and then the freshest.
    pub fn due(&self, today: NaiveDate) -> Vec<&Mistake> {
        let due = self.mistakes.iter().filter(|it| it.is_due(today));
        let (half_learned, fresh): (Vec<_>, Vec<_>) = due.partition(|it| it.streak > 0);
        [half_learned, fresh].concat()
    }

    /// What is begun is finished first, and then what is due. After that, lessons and sets take turns.
    pub fn next_up(
        &self,
        course: &Progress,
        set: Option<&PracticeSet>,
        today: NaiveDate,
    ) -> NextUp {
        let (due, sets) = (self.due(today), self.answers.len() / PracticeSet::TASKS);
        match (set.filter(|it| it.is_under_way()), due.first(), course.next()) {
            (Some(set), ..) => NextUp::SetUnderWay(set.results().len()),
            (_, Some(&first), _) => NextUp::Mistakes(due.len(), first.clone()),
            (.., Some(lesson)) if course.done(lesson) > 0 || course.finished() <= sets => {
                NextUp::Lesson(lesson)
            }
            _ => NextUp::Set,
        }
    }
}

//! How tasks went, singly and as a set.

use std::cmp::Reverse;

use super::TaskKind;
use crate::puzzle::course::Lesson;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Success {
    Missed,
    /// Solved, with a hint.
    Hinted,
    Solved,
}

impl Success {
    pub const ALL: [Self; 3] = [Self::Missed, Self::Hinted, Self::Solved];

    /// Its name in a save, the catalog and the styles.
    pub fn key(self) -> &'static str {
        match self {
            Self::Missed => "missed",
            Self::Hinted => "hinted",
            Self::Solved => "solved",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaskResult {
    pub kind: TaskKind,
    pub rating: i32,
    pub lesson: Lesson,
    pub success: Success,
}

/// What there is to say of a set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// With hints or without.
    pub solved: usize,
    /// The kinds in which every task was solved unaided. Failing any, the kind that had the most.
    pub went_well: Vec<TaskKind>,
    /// The easiest task of the kind that went worst, unless every one was solved unaided.
    pub to_work_on: Option<TaskResult>,
}

impl Summary {
    pub fn of(results: &[TaskResult]) -> Self {
        let count = |kind, is_solved: bool| {
            let of_kind = results.iter().filter(|it| it.kind == kind);
            of_kind.filter(|it| (it.success == Success::Solved) == is_solved).count()
        };
        let shaky = results.iter().copied().filter(|it| it.success != Success::Solved);
        let to_work_on =
            shaky.min_by_key(|it| (it.success, Reverse(count(it.kind, false)), it.rating));
        let mut went_well = TaskKind::ALL.to_vec();
        went_well
            .retain(|&kind| count(kind, true) > 0 && to_work_on.map(|it| it.kind) != Some(kind));
        let best = went_well.iter().copied().max_by_key(|&kind| count(kind, true));
        went_well.retain(|&kind| count(kind, false) == 0);
        if went_well.is_empty() {
            went_well.extend(best);
        }
        let solved = results.iter().filter(|it| it.success != Success::Missed).count();
        Self { solved, went_well, to_work_on }
    }
}

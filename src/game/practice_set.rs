//! Ten tasks, each chosen when its turn comes.

use chrono::NaiveDate;

use super::{Journal, Moment, Playable, Trial};
use crate::{
    practice::{RatedTask, Task, TaskKind, TaskResult},
    puzzle::course::Lesson,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PracticeSet {
    pub(crate) began: Moment,
    pub(crate) seed: u32,
    /// Those of the tasks before the one on show.
    pub(crate) results: Vec<TaskResult>,
    pub(crate) current: Option<Posed>,
}

/// The task on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Posed {
    pub trial: Trial,
    pub(crate) rating: i32,
    pub lesson: Lesson,
    /// The id of the mistake that it brings back.
    pub mistake: Option<String>,
}

/// What a set needs next: a question for the worker.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Deal {
    Fresh {
        kind: TaskKind,
        rating: i32,
        seed: u64,
    },
    /// A mistake, after its id.
    Again(String, Task),
}

impl PracticeSet {
    pub const TASKS: usize = 10;
    /// So that a set has room for every kind, further mistakes wait for the next.
    const MOST_MISTAKES: usize = 5;

    pub fn new(began: Moment, seed: u32) -> Self {
        Self { began, seed, results: Vec::new(), current: None }
    }

    pub fn current(&self) -> Option<&Posed> {
        self.current.as_ref()
    }

    /// The index of the task on show, or of the next.
    pub fn index(&self) -> usize {
        self.results.len()
    }

    /// What tells that task from any other, in every tab and on every device.
    pub fn task_id(&self) -> String {
        format!("{}-{}-{}", self.began.millis(), self.seed, self.index())
    }

    /// Of every task that is over.
    pub fn results(&self) -> Vec<TaskResult> {
        self.results.iter().copied().chain(self.current.as_ref().and_then(Posed::result)).collect()
    }

    pub fn is_finished(&self) -> bool {
        self.index() == Self::TASKS
    }

    pub fn is_under_way(&self) -> bool {
        let is_touched = |it: &Posed| !it.trial.is_unplayed();
        !self.is_finished() && (self.index() > 0 || self.current.as_ref().is_some_and(is_touched))
    }

    /// Whether coming to Practice should begin another. Its summary stays for the day.
    pub fn is_stale(&self, today: NaiveDate) -> bool {
        !self.is_under_way() && self.began.day() != today
    }

    /// The next task, as soon as the one before is over. Mistakes that are due come first.
    pub fn deal(&self, journal: &Journal, today: NaiveDate) -> Option<Deal> {
        let index = self.results().len();
        if index == Self::TASKS || self.current.as_ref().is_some_and(|it| !it.trial.is_over()) {
            return None;
        }
        if let Some(mistake) = journal.due(today).first().filter(|_| index < Self::MOST_MISTAKES) {
            return Some(Deal::Again(mistake.id.clone(), mistake.task()));
        }
        let (kind, rating) = journal.ability().plan(index);
        let seed = u64::from(self.seed) * Self::TASKS as u64 + index as u64;
        Some(Deal::Fresh { kind, rating, seed })
    }

    /// Puts a task on show, unless one is.
    pub fn pose(&mut self, deal: Deal, RatedTask { task, rating, lesson }: RatedTask) {
        let mistake = if let Deal::Again(id, _) = deal { Some(id) } else { None };
        if !self.is_finished() {
            let trial = Trial::new(task, self.began);
            self.current.get_or_insert(Posed { trial, rating, lesson, mistake });
        }
    }

    /// Leaves the task on show, if it is over.
    pub fn go_on(&mut self) {
        self.results
            .extend(self.current.take_if(|it| it.trial.is_over()).and_then(|it| it.result()));
    }

    /// Whether it is the other set, at a later task.
    pub fn is_further_than(&self, other: &Self) -> bool {
        (self.began, self.seed) == (other.began, other.seed)
            && (self.results().len(), self.index()) > (other.results().len(), other.index())
    }
}

impl Posed {
    pub fn result(&self) -> Option<TaskResult> {
        let (kind, success) = (self.trial.task.kind(), self.trial.success?);
        Some(TaskResult { kind, rating: self.rating, lesson: self.lesson, success })
    }
}

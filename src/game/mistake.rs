//! What a player got wrong, and when it comes back.

use chrono::{Days, NaiveDate};

use super::Moment;
use crate::{
    coach::Turn,
    practice::{Success, Task},
    puzzle::course::Lesson,
    rules::{Code, Rules},
};

/// The days until a mistake returns, by how often in a row it has been solved since.
const INTERVALS: [u64; 5] = [1, 3, 7, 14, 30];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The same in every tab and on every device.
    pub(crate) id: String,
    pub(crate) task: Task,
    pub(crate) is_from_a_game: bool,
    /// How often in a row it has been solved unaided.
    pub(crate) streak: usize,
    /// When it was made, or last tried.
    pub(crate) last: Moment,
}

impl Mistake {
    /// A task that was missed, or a puzzle that was given up.
    pub fn new(id: String, task: Task, made: Moment) -> Self {
        Self { id, task, is_from_a_game: false, streak: 0, last: made }
    }

    /// The task of a reviewed game's turn, if its guess broke a row and cost for it.
    pub fn in_turn(rules: Rules, secret: Code, turns: &[Turn], index: usize) -> Option<Task> {
        let blamed = turns.get(index)?.remark().broken_row()?;
        let rows: Vec<_> = turns.iter().map(Turn::row).collect();
        Some(Task::of_guess(rules, secret, &rows, index, blamed))
    }

    /// What such a task is practiced with at once, each beside its lesson.
    pub fn rehearsal(task: &Task, seed: u64) -> [(Task, Lesson); 2] {
        [(task.disguised(seed), Lesson::Check), (task.disguised(!seed).to_fit(), Lesson::Build)]
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    /// `None` once it has been solved after every interval.
    fn due(&self) -> Option<NaiveDate> {
        self.last.day().checked_add_days(Days::new(*INTERVALS.get(self.streak)?))
    }

    pub fn is_due(&self, today: NaiveDate) -> bool {
        self.due().is_some_and(|day| day <= today)
    }

    /// The task as it next returns. A guess is by turns judged, and replaced by one that fits.
    pub fn task(&self) -> Task {
        let task = self.task.disguised(self.last.millis() as u64);
        if self.is_from_a_game && self.streak % 2 == 1 { task.to_fit() } else { task }
    }

    pub fn note(&mut self, success: Success, now: Moment) {
        self.last = now;
        self.streak = match success {
            Success::Missed => 0,
            Success::Hinted => self.streak,
            Success::Solved => self.streak.saturating_add(1),
        };
    }

    /// Of two devices' word on one mistake, the later.
    pub fn merged(&self, other: Self) -> Self {
        if other.last.millis() > self.last.millis() { other } else { self.clone() }
    }
}

use chrono::NaiveDate;

use super::{CheckError, Cracking, Desk, Footnote, Headline, Moment, Playable};
use crate::{
    practice::{Success, Task},
    puzzle::course::Choice,
    round::{Difficulty, GuessError, Transcript},
    rules::{Code, Row},
};

/// A player's work on a task. Their first answer ends it, right or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub(crate) task: Task,
    pub(crate) desk: Desk,
    pub(crate) began: Moment,
    /// `None` until it is over, and then if the task was skipped.
    pub(crate) choice: Option<Choice>,
    pub(crate) success: Option<Success>,
}

impl Trial {
    pub fn new(task: Task, began: Moment) -> Self {
        Self { desk: Desk::new(task.rules), task, began, choice: None, success: None }
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn choice(&self) -> Option<Choice> {
        self.choice
    }

    /// How it went, once it is over.
    pub fn success(&self) -> Option<Success> {
        self.success
    }

    /// Answers it, unless it is over.
    pub fn choose(&mut self, choice: Choice) {
        if !self.is_over() {
            self.choice = Some(choice);
            self.success = Some(match (self.task.accepts(choice), self.desk.hinted) {
                (false, _) => Success::Missed,
                (true, true) => Success::Hinted,
                (true, false) => Success::Solved,
            });
        }
    }

    /// Takes note that some of the explanation was shown. Before the answer, that is a hint.
    pub fn explain(&mut self) {
        self.desk.hinted |= !self.is_over();
    }
}

impl Playable for Trial {
    fn desk(&self) -> &Desk {
        &self.desk
    }

    fn desk_mut(&mut self) -> &mut Desk {
        &mut self.desk
    }

    fn rows(&self) -> &[Row] {
        &self.task.rows
    }

    fn transcript(&self) -> Transcript {
        let rows = self.task.rows.clone();
        Transcript { rules: self.task.rules, difficulty: Difficulty::default(), rows }
    }

    fn secret(&self) -> Code {
        self.task.secret
    }

    fn began(&self) -> Moment {
        self.began
    }

    fn day(&self) -> NaiveDate {
        self.began.day()
    }

    fn is_practice(&self) -> bool {
        true
    }

    fn open_row(&self) -> Option<usize> {
        (self.task.takes_a_code() && !self.is_over()).then(|| self.rows().len())
    }

    fn has_begun(&self) -> bool {
        !self.desk.is_clear()
    }

    fn is_untouched(&self) -> bool {
        self.is_unplayed()
    }

    /// A wrong answer loses it, just as skipping it does.
    fn headline(&self) -> Option<Headline> {
        self.success
            .map(|it| if it == Success::Missed { Headline::GaveUp } else { Headline::Solved })
    }

    fn footnotes(&self) -> Vec<Footnote> {
        Vec::new()
    }

    fn check(&mut self) -> Result<(), CheckError> {
        self.open_row().ok_or(CheckError::Guess(GuessError::Over))?;
        self.choose(Choice::Guess(self.desk.editor.code().map_err(CheckError::Row)?));
        Ok(())
    }

    fn give_up(&mut self) {
        self.success.get_or_insert(Success::Missed);
    }

    fn begin(&mut self, now: Moment, _: u32) {
        self.began = now;
    }

    fn cracking(&self) -> Option<&dyn Cracking> {
        None
    }

    fn cracking_mut(&mut self) -> Option<&mut dyn Cracking> {
        None
    }
}

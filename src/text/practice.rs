//! Tasks, how they went, and the player's progress.

use super::{Catalog, Decimal, Say};
use crate::{
    game::{Trend, Trial},
    practice::{Level, Prompt, Success, Summary, Task, TaskKind},
    puzzle::course::{Answer, Exercise, Lesson},
    say,
};

impl Catalog {
    /// What a task asks.
    pub fn prompt(&self, task: &Task) -> String {
        match task.prompt() {
            Prompt::Score => say!(self, "ask-score"),
            Prompt::Breaks(_) => say!(self, "ask-check"),
            Prompt::Prove(goal) => self.goal(task.rules(), goal),
            Prompt::Fit => say!(self, "ask-fit"),
            Prompt::Solve => say!(self, "puzzle-goal"),
        }
    }

    /// What one must know to answer it, beside what the markers mean.
    pub fn premise(&self, task: &Task) -> Option<String> {
        match task.prompt() {
            Prompt::Score => None,
            Prompt::Breaks(_) => Some(say!(self, "lesson-idea", lesson = Lesson::Check.key())),
            Prompt::Prove(_) | Prompt::Fit | Prompt::Solve => Some(self.puzzle_rules(task.rules())),
        }
    }

    /// How a task went, and why.
    pub fn task_verdict(&self, trial: &Trial, exercise: &Exercise, reason: &Answer) -> String {
        let is_right = trial.success() != Some(Success::Missed);
        let verdict = match trial.choice() {
            Some(_) => say!(self, "answer-verdict", right = is_right),
            None => say!(self, "task-skipped"),
        };
        self.paragraph([verdict, self.evidence(exercise, reason)])
    }

    /// The last week beside the one before, or else the latest games beside the first.
    pub fn trend(&self, Trend { periods, weeks }: &Trend) -> String {
        let tenths = |hundredths: i32| Decimal(f64::from(hundredths) / 100.0, 1);
        let compared = match (weeks, &periods[..]) {
            (&Some([last, before]), _) => {
                Some(say!(self, "trend-weeks", last = tenths(last), before = tenths(before)))
            }
            (None, [first, .., last]) => Some(say!(
                self,
                "trend-ends",
                games = last.games,
                last = tenths(last.average),
                first = tenths(first.average)
            )),
            _ => None,
        };
        compared.unwrap_or_default()
    }

    pub fn went_well(&self, summary: &Summary) -> String {
        match &summary.went_well[..] {
            [] => say!(self, "set-kept-going"),
            kinds => self.labels(kinds.iter().map(|it| it.say(self))),
        }
    }

    pub fn to_work_on(&self, summary: &Summary) -> String {
        match summary.to_work_on {
            Some(result) => say!(self, "task-advice", kind = result.kind.key()),
            None => say!(self, "set-flawless"),
        }
    }
}

impl Say for TaskKind {
    fn say(&self, text: &Catalog) -> String {
        say!(text, "task-kind", kind = self.key())
    }
}

impl Say for Level {
    fn say(&self, text: &Catalog) -> String {
        say!(text, "level", number = self.number)
    }
}

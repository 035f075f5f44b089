//! How hard a task is. Its effort is counted in pegs that must be read, and each doubling of that
//! adds the same to its rating. The weights come from model players, and not from people.

use std::ops::RangeInclusive;

use super::{Prompt, Task};
use crate::{
    coach::reasoning::Step,
    puzzle::{Grade, course::Lesson},
    rules::{ClueKind, Code, Row, Rules, TooLarge},
    solver::Position,
};

pub const RATINGS: RangeInclusive<i32> = 400..=2400;

/// The effort of the easiest task: three pegs, each in its place or not in the code.
const LEAST_EFFORT: f64 = 3.0;
const PER_DOUBLING: f64 = 330.0;
const PER_LEVEL: i32 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct RatedTask {
    pub task: Task,
    pub rating: i32,
    pub lesson: Lesson,
}

/// All that a player is shown of a rating: one of ten levels, and how far it is to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub number: i32,
    pub percent: i32,
}

impl Level {
    const TOP: i32 = (*RATINGS.end() - *RATINGS.start()) / PER_LEVEL;

    /// The level of a task with this rating.
    pub fn of(rating: i32) -> Self {
        let above = (rating - RATINGS.start()).max(0);
        let below = (above / PER_LEVEL).min(Self::TOP - 1);
        let percent = 100 * (above - below * PER_LEVEL) / PER_LEVEL;
        Self { number: below + 1, percent: percent.min(100) }
    }
}

impl Task {
    pub fn rated(self) -> Result<RatedTask, TooLarge> {
        let position = self.position()?;
        let steps = self.steps(&position);
        Ok(self.rated_by(&position, &steps))
    }

    pub(super) fn rated_by(self, position: &Position, steps: &[Step]) -> RatedTask {
        let rating = rating_of(self.effort(position.codes().len(), steps));
        RatedTask { rating, lesson: self.lesson(steps), task: self }
    }

    fn effort(&self, fitting: usize, steps: &[Step]) -> f64 {
        let (rules, rows) = (self.rules, self.rows.len() as f64);
        let checking = |code| self.rows.iter().map(|&row| self.scoring(code, row)).sum::<f64>();
        let reasoning = Step::effort_of(steps) as f64;
        match self.prompt {
            Prompt::Score => checking(self.secret),
            Prompt::Breaks(code) => {
                // One of several broken rows is soon come upon. That none is broken must not show.
                1.5 + 0.8 * checking(code) / rules.rows_broken(code, &self.rows).max(1) as f64
            }
            Prompt::Fit => {
                let rarity = (rules.code_count() as f64 / fitting as f64).log2();
                checking(self.secret) * (1.3 + rarity * rarity / 40.0)
            }
            Prompt::Prove(_) => (rows + reasoning / 2.0) * rules.pegs() as f64 * 0.75,
            Prompt::Solve => (rows + reasoning / 2.5) * rules.pegs() as f64,
        }
    }

    /// The effort of scoring a row's guess against a code. A misplaced peg has to be looked for,
    /// and a spare copy has to be seen to be one.
    fn scoring(&self, code: Code, row: Row) -> f64 {
        let misplaced = self.rules.score(code, row.guess).misplaced();
        (self.rules.pegs() + misplaced + 2 * self.spare_copies(code, row)) as f64
    }

    /// How many of a row's pegs earn nothing, although the code has their symbol.
    pub(super) fn spare_copies(&self, code: Code, row: Row) -> usize {
        let pairs = code.tally().into_iter().zip(row.guess.tally());
        pairs.filter(|&(own, _)| own > 0).map(|(own, it)| usize::from(it.saturating_sub(own))).sum()
    }
}

/// The rating of a usual puzzle of a size and a grade: a line through those of many that were made.
pub fn puzzle_rating(rules: Rules, grade: Grade) -> i32 {
    let by_size = 150 * rules.pegs() as i32 + (45.0 * (rules.code_count() as f64).log2()) as i32;
    let by_grade = match grade {
        Grade::Easy if rules.clues() == ClueKind::Places => 300,
        Grade::Easy => 560,
        Grade::Medium => 690,
        Grade::Hard => 920,
    };
    (by_size + by_grade).min(*RATINGS.end())
}

fn rating_of(effort: f64) -> i32 {
    let above = (effort / LEAST_EFFORT).log2() * PER_DOUBLING;
    (RATINGS.start() + above.round() as i32).clamp(*RATINGS.start(), *RATINGS.end())
}

//! Endless puzzles, in the order of their ratings.

use super::{Level, puzzle_rating};
use crate::{
    puzzle::{Grade, Puzzle, Size},
    rules::Rules,
};

/// A size and a grade of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    pub rules: Rules,
    pub grade: Grade,
}

impl Rung {
    /// In the nearest grade that the rules have.
    pub fn new(rules: Rules, grade: Grade) -> Self {
        let nearest = Grade::all_under(rules).iter().rfind(|&&it| it <= grade);
        Self { rules, grade: nearest.copied().unwrap_or(grade) }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        Self { rules: puzzle.rules(), grade: puzzle.grade() }
    }

    pub fn level(self) -> Level {
        Level::of(self.rating())
    }

    /// The next grade, or after the last the easiest puzzle of another size that is harder still.
    pub fn harder(self) -> Option<Self> {
        let all = |rules| Grade::all_under(rules).iter().map(move |&grade| Self { rules, grade });
        let others = Size::ALL.into_iter().flat_map(|size| all(size.rules()));
        let is_harder = |it: &Self| it.rating() > self.rating();
        all(self.rules)
            .find(|it| it.grade > self.grade)
            .or_else(|| others.filter(is_harder).min_by_key(|it| it.rating()))
    }

    fn rating(self) -> i32 {
        puzzle_rating(self.rules, self.grade)
    }
}

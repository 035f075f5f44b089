use chrono::NaiveDate;

use super::{CheckError, Cracking, Desk, Footnote, Headline, Moment, Playable};
use crate::{
    puzzle::Puzzle,
    round::{Difficulty, Fit, GuessError, Transcript},
    rules::{Code, Row},
};

/// A player's work on a puzzle. No row is ever added: an answer is right, or it is a miss.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub(crate) puzzle: Puzzle,
    /// How many wrong answers were checked.
    pub(crate) misses: usize,
    /// `Solved` or `GaveUp`, once it is over.
    pub(crate) headline: Option<Headline>,
    pub(crate) desk: Desk,
    pub(crate) began: Moment,
    pub(crate) practice: bool,
}

impl Attempt {
    pub fn new(puzzle: Puzzle, began: Moment) -> Self {
        let desk = Desk::new(puzzle.rules);
        Self { puzzle, misses: 0, headline: None, desk, began, practice: false }
    }

    /// For a player who has seen the answer, so it is not counted.
    pub fn practice(puzzle: Puzzle, began: Moment) -> Self {
        Self { practice: true, ..Self::new(puzzle, began) }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Whether it was solved with no hint and no wrong answer.
    pub fn is_flawless(&self) -> bool {
        self.is_won() && !self.desk.hinted && self.misses == 0
    }
}

impl Playable for Attempt {
    fn desk(&self) -> &Desk {
        &self.desk
    }

    fn desk_mut(&mut self) -> &mut Desk {
        &mut self.desk
    }

    fn rows(&self) -> &[Row] {
        &self.puzzle.rows
    }

    fn transcript(&self) -> Transcript {
        let rows = self.puzzle.rows.clone();
        Transcript { rules: self.puzzle.rules, difficulty: Difficulty::default(), rows }
    }

    fn secret(&self) -> Code {
        self.puzzle.answer
    }

    fn began(&self) -> Moment {
        self.began
    }

    fn day(&self) -> NaiveDate {
        self.began.day()
    }

    fn is_practice(&self) -> bool {
        self.practice
    }

    fn open_row(&self) -> Option<usize> {
        (!self.is_over()).then(|| self.rows().len())
    }

    fn has_begun(&self) -> bool {
        !self.desk.is_clear() || self.misses > 0
    }

    /// One whose answer was seen must stay practice.
    fn is_untouched(&self) -> bool {
        self.is_unplayed() && !self.practice
    }

    fn headline(&self) -> Option<Headline> {
        self.headline
    }

    fn footnotes(&self) -> Vec<Footnote> {
        let all = [(self.desk.hinted, Footnote::Hinted), (self.practice, Footnote::Practice)];
        all.into_iter().filter_map(|(applies, footnote)| applies.then_some(footnote)).collect()
    }

    fn check(&mut self) -> Result<(), CheckError> {
        if self.is_over() {
            return Err(CheckError::Guess(GuessError::Over));
        }
        let answer = self.desk.editor.code().map_err(CheckError::Row)?;
        if let Some(broken) = Fit::first_broken(self.puzzle.rules, answer, &self.puzzle.rows) {
            self.misses = self.misses.saturating_add(1);
            return Err(CheckError::WrongAnswer(broken));
        }
        self.headline = Some(Headline::Solved);
        Ok(())
    }

    fn give_up(&mut self) {
        self.headline.get_or_insert(Headline::GaveUp);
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

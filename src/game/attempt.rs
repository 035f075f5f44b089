//! A puzzle as a game: its rows are played already, and only the answer can be added.

use std::collections::BTreeMap;

use super::{Game, Kind, Moment};
use crate::{
    puzzle::{Grade, Puzzle},
    round::{Round, editor::RowEditor, notes::Notes, peg_marks::PegMarks},
};

/// What only a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: Puzzle,
    pub marks: PegMarks,
    /// How many wrong answers were checked.
    pub misses: usize,
}

impl Game {
    pub fn of_puzzle(puzzle: Puzzle, now: Moment) -> Self {
        let round = Round::resumed(puzzle.rules, puzzle.answer, &puzzle.rows);
        let attempt = Attempt { puzzle, marks: PegMarks::default(), misses: 0 };
        Self { kind: Kind::Puzzle(attempt), ..Self::new(round, now, 0) }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.kind {
            Kind::Puzzle(attempt) => Some(attempt),
            _ => None,
        }
    }

    /// Steps a peg of a puzzle's row through crossed out, circled and plain.
    pub fn mark_peg(&mut self, row: usize, place: usize) {
        if let Kind::Puzzle(attempt) = &mut self.kind {
            attempt.marks.cycle(row, place);
        }
    }

    /// Whether the player has done anything about a puzzle.
    pub(super) fn has_worked_on(&self, attempt: &Attempt) -> bool {
        let is_blank =
            self.editor == RowEditor::new(self.rules()) && self.notes == Notes::default();
        !is_blank || self.hinted || attempt.misses > 0 || attempt.marks != PegMarks::default()
    }
}

/// The finished puzzles of one grade.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRecord {
    pub solved: usize,
    /// Solved with no hint and no wrong answer.
    pub flawless: usize,
    pub given_up: usize,
}

impl PuzzleRecord {
    pub fn by_grade(games: &[Game]) -> BTreeMap<Grade, Self> {
        let mut records = BTreeMap::<_, Self>::new();
        for (game, attempt) in games.iter().filter_map(|game| Some((game, game.attempt()?))) {
            let record = records.entry(attempt.puzzle.grade).or_default();
            record.solved += usize::from(game.is_won());
            record.flawless += usize::from(game.is_won() && !game.hinted && attempt.misses == 0);
            record.given_up += usize::from(!game.is_won());
        }
        records
    }
}

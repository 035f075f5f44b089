//! Pencil marks on the pegs of rows.

use super::notes::Note;
use crate::rules::{MAX_GUESSES, MAX_PEGS};

/// Which pegs are crossed out ([`Note::RuledOut`]), and which are circled ([`Note::Certain`]).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PegMarks([[Note; MAX_PEGS]; MAX_GUESSES]);

impl PegMarks {
    pub fn get(&self, row: usize, place: usize) -> Note {
        self.0[row][place]
    }

    pub fn cycle(&mut self, row: usize, place: usize) {
        self.0[row][place] = self.get(row, place).next();
    }

    /// The marks as saved: a sign for each peg, row by row.
    pub(crate) fn encode(&self, rows: usize, pegs: usize) -> String {
        self.0[..rows].iter().flat_map(|row| &row[..pegs]).map(|note| note.sign()).collect()
    }

    pub(crate) fn decode(rows: usize, pegs: usize, text: &str) -> Option<Self> {
        let (mut marks, mut signs) = (Self::default(), text.chars());
        for note in marks.0[..rows].iter_mut().flat_map(|row| &mut row[..pegs]) {
            *note = Note::of_sign(signs.next()?)?;
        }
        signs.next().is_none().then_some(marks)
    }
}

use std::fmt;

use super::{Clue, Code, Rules};

/// A guess and the clue it got. It displays as `bbww=cm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Row {
    pub(crate) guess: Code,
    pub(crate) clue: Clue,
}

impl Row {
    /// Pairs a guess with its clue.
    pub fn new(guess: Code, clue: Clue) -> Self {
        Self { guess, clue }
    }

    /// The code that was played.
    pub fn guess(self) -> Code {
        self.guess
    }

    /// The answer that it got.
    pub fn clue(self) -> Clue {
        self.clue
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.clue)
    }
}

impl Rules {
    /// The row that `guess` makes against `secret`. It panics where [`Self::score`] does.
    pub fn row(self, secret: Code, guess: Code) -> Row {
        Row { guess, clue: self.score(secret, guess) }
    }

    /// Whether `code` could be the secret behind all the rows. It panics where [`Self::score`]
    /// does.
    pub fn fits(self, code: Code, rows: &[Row]) -> bool {
        self.first_misfit(code, rows).is_none()
    }

    /// The index of the first row that `code` could not have produced as the secret.
    pub(crate) fn first_misfit(self, code: Code, rows: &[Row]) -> Option<usize> {
        rows.iter().position(|row| self.score(code, row.guess) != row.clue)
    }

    /// How many of the rows `code` could not have produced as the secret.
    #[cfg(feature = "app")]
    pub(crate) fn rows_broken(self, code: Code, rows: &[Row]) -> usize {
        rows.iter().filter(|&&row| !self.fits(code, &[row])).count()
    }

    /// How many of a game's guesses fit all the rows before them.
    #[cfg(feature = "app")]
    pub(crate) fn fitting_guesses(self, rows: &[Row]) -> usize {
        (0..rows.len()).filter(|&index| self.fits(rows[index].guess, &rows[..index])).count()
    }

    /// The symbols that are in none of the rows' guesses.
    #[cfg(feature = "app")]
    pub(crate) fn untested(self, rows: &[Row]) -> impl Iterator<Item = super::Symbol> {
        self.symbols().filter(|it| rows.iter().all(|row| row.guess.tally()[it.index()] == 0))
    }

    /// Whether a row, which may have been made under other rules, is one under these.
    pub(crate) fn allows_row(self, row: Row) -> bool {
        self.check(row.guess) == Ok(row.guess)
            && (row.clue.kind(), row.clue.marks().len()) == (self.clues(), self.pegs())
    }
}

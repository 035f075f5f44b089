use std::fmt;

use super::{Clue, ClueError, ClueKind, Code, CodeError, Rules};
use crate::words;

/// A guess and the clue it got. It displays as `bbww=cm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Row {
    pub guess: Code,
    pub clue: Clue,
}

impl Row {
    /// The row as a screen reader says it: `yellow, blue, red, green. 1 correct, 2 misplaced.`
    pub fn spoken(self) -> String {
        match self.clue.kind() {
            ClueKind::Counts => format!("{}. {}.", self.guess.spoken(), self.spoken_clue()),
            ClueKind::Places => format!("{}.", self.spoken_clue()),
        }
    }

    /// `1 correct, 2 misplaced`, or `3 misplaced, 0 misplaced, 9 correct, 7 absent`.
    pub fn spoken_clue(self) -> String {
        let Self { guess, clue } = self;
        match clue.kind() {
            ClueKind::Counts => {
                format!("{} correct, {} misplaced", clue.correct(), clue.misplaced())
            }
            ClueKind::Places => {
                let pegs = guess.symbols().zip(clue.marks());
                let pegs: Vec<_> =
                    pegs.map(|(peg, mark)| format!("{peg} {}", mark.name())).collect();
                pegs.join(", ")
            }
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.clue)
    }
}

#[doc(hidden)]
impl Rules {
    /// The row that `guess` makes against `secret`.
    pub fn row(self, secret: Code, guess: Code) -> Row {
        Row { guess, clue: self.score(secret, guess) }
    }

    /// Reads `GUESS=CLUE`.
    pub fn parse_row(self, text: &str) -> Result<Row, RowError> {
        let (guess, clue) = text.split_once('=').ok_or_else(|| RowError::Form(text.to_owned()))?;
        Ok(Row {
            guess: self.parse_code(guess).map_err(RowError::Guess)?,
            clue: self.parse_clue(clue).map_err(RowError::Clue)?,
        })
    }

    /// The index of the first row that `code` could not have produced as the secret.
    pub fn first_misfit(self, code: Code, rows: &[Row]) -> Option<usize> {
        rows.iter().position(|row| self.score(code, row.guess) != row.clue)
    }

    /// Whether `code` could be the secret behind all the rows.
    pub fn fits(self, code: Code, rows: &[Row]) -> bool {
        self.first_misfit(code, rows).is_none()
    }
}

/// Why some text is not a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowError {
    Form(String),
    Guess(CodeError),
    Clue(ClueError),
}

impl fmt::Display for RowError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Form(text) => write!(f, "{} has no clue; write GUESS=CLUE", words::quoted(text)),
            Self::Guess(error) => error.fmt(f),
            Self::Clue(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for RowError {}

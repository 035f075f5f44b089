use std::{error::Error, fmt};

use super::{ClueError, plain};
use crate::rules::{CodeError, Row, Rules};

/// No row has more words than this, and each is a place to try to split it.
const MOST_WORDS: usize = 32;

impl Rules {
    /// Reads `GUESS=CLUE`, such as `bbww=cm`. A colon, an arrow or a space will do for the `=`,
    /// and the row may start with its number, as in `3. bbww: 1 black, 1 white`.
    pub fn parse_row(self, text: &str) -> Result<Row, RowError> {
        let simple = ["->", "=>", "→"].iter().fold(plain(text), |it, arrow| it.replace(arrow, "="));
        let row = without_number(simple.trim());
        if let Some((guess, clue)) = row.split_once('=').or_else(|| row.split_once(':')) {
            return self.read_row(guess, clue);
        }
        // A guess has a fixed length, so it can end in only one place.
        let gaps = row.match_indices([' ', ',']).take(MOST_WORDS).map(|(at, _)| row.split_at(at));
        let mut splits = gaps.clone().filter(|(guess, _)| self.parse_code(guess).is_ok());
        if let Some((guess, clue)) = splits.next() {
            return self.read_row(guess, clue.trim_start_matches([' ', ',']));
        }
        // The guess is bad. It is what comes before the longest ending that is a clue.
        let guess =
            gaps.clone().find(|(_, clue)| self.parse_clue(clue).is_ok()).map_or(row, |it| it.0);
        match self.parse_code(row).err() {
            Some(error) => Err(RowError::Guess(self.parse_code(guess).err().unwrap_or(error))),
            None => Err(RowError::NoClue(text.to_owned())),
        }
    }

    fn read_row(self, guess: &str, clue: &str) -> Result<Row, RowError> {
        Ok(Row {
            guess: self.parse_code(guess).map_err(RowError::Guess)?,
            clue: self.parse_clue(clue).map_err(RowError::Clue)?,
        })
    }
}

/// Drops a leading `3.` or `3)`.
fn without_number(row: &str) -> &str {
    let rest = row.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = (1..=2).contains(&(row.len() - rest.len()));
    rest.strip_prefix(['.', ')']).filter(|_| is_numbered).map_or(row, str::trim_start)
}

/// Why some text is not a row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RowError {
    /// This text has no clue after its guess.
    NoClue(String),
    /// The guess cannot be read.
    Guess(CodeError),
    /// The clue cannot be read.
    Clue(ClueError),
}

impl fmt::Display for RowError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoClue(text) => write!(f, "{text:?} has no clue; write GUESS=CLUE"),
            Self::Guess(error) => error.fmt(f),
            Self::Clue(error) => error.fmt(f),
        }
    }
}

impl Error for RowError {}

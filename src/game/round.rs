use std::fmt;

use crate::rules::{Clue, Code, CodeError, Row, Rules};

/// One attempt to crack one secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    secret: Code,
    rows: Vec<Row>,
    given_up: bool,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The last guess was the secret.
    Won,
    /// The guesses ran out, or the player gave up.
    Lost,
}

impl Round {
    /// Starts a round.
    ///
    /// # Panics
    ///
    /// If `secret` is not a code under `rules`.
    pub fn new(rules: Rules, secret: Code) -> Self {
        assert!(rules.check(secret).is_ok(), "the secret was made under other rules");
        Self { rules, secret, rows: Vec::new(), given_up: false }
    }

    /// Plays a guess. A refused guess costs nothing.
    pub fn guess(&mut self, guess: Code) -> Result<Clue, GuessError> {
        if self.outcome().is_some() {
            return Err(GuessError::Over);
        }
        self.rules.check(guess).map_err(GuessError::Invalid)?;
        let row = self.rules.row(self.secret, guess);
        self.rows.push(row);
        Ok(row.clue)
    }

    /// How the round ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.rows.last().is_some_and(|row| row.clue.is_win()) {
            Some(Outcome::Won)
        } else if self.given_up || self.guesses_left() == 0 {
            Some(Outcome::Lost)
        } else {
            None
        }
    }

    /// How many more guesses the rules allow.
    pub fn guesses_left(&self) -> usize {
        self.rules.guesses() - self.rows.len()
    }

    /// The rules of this round.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The code to crack.
    pub fn secret(&self) -> Code {
        self.secret
    }
}

#[doc(hidden)]
impl Round {
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn give_up(&mut self) {
        self.given_up |= self.outcome().is_none();
    }

    pub fn is_given_up(&self) -> bool {
        self.given_up
    }
}

/// Why a guess was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GuessError {
    /// The round has ended.
    Over,
    /// The guess is not a code under the round's rules.
    Invalid(CodeError),
}

impl fmt::Display for GuessError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Over => f.write_str("the round is over"),
            Self::Invalid(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for GuessError {}

use std::{error::Error, fmt};

use super::{dodge, transcript::Difficulty};
use crate::rules::{Clue, Code, CodeError, Row, Rules};

/// One attempt to crack one secret.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    rules: Rules,
    difficulty: Difficulty,
    /// In a devious round, just one of the codes that fit every row.
    secret: Code,
    rows: Vec<Row>,
    given_up: bool,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        let secret = rules.check(secret).expect("the secret was made under other rules");
        Self { rules, difficulty: Difficulty::default(), secret, rows: Vec::new(), given_up: false }
    }

    /// Plays a guess. A refused guess costs nothing.
    pub fn guess(&mut self, guess: Code) -> Result<Clue, GuessError> {
        self.guess_dodged(guess, None)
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

    /// The guesses so far, with their clues.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Plays a guess. A devious round takes `dodged` as its secret if that was worked out
    /// elsewhere, and otherwise works it out.
    pub(crate) fn guess_dodged(
        &mut self,
        guess: Code,
        dodged: Option<Code>,
    ) -> Result<Clue, GuessError> {
        if self.outcome().is_some() {
            return Err(GuessError::Over);
        }
        let guess = self.rules.check(guess).map_err(GuessError::Invalid)?;
        #[cfg(feature = "app")]
        if self.difficulty.hard
            && let Some(broken) = super::Fit::first_broken(self.rules, guess, &self.rows)
        {
            return Err(GuessError::Contradicts(broken));
        }
        if self.difficulty.devious {
            let fitting = self.rules.codes().filter(|&code| self.rules.fits(code, &self.rows));
            self.secret = dodged.unwrap_or_else(|| dodge(self.rules, fitting, self.secret, guess));
        }
        let row = self.rules.row(self.secret, guess);
        self.rows.push(row);
        Ok(row.clue)
    }
}

#[cfg(feature = "app")]
impl Round {
    pub fn transcript(&self) -> super::Transcript {
        super::Transcript {
            rules: self.rules,
            difficulty: self.difficulty,
            rows: self.rows.clone(),
        }
    }

    /// The same round, to be played on in a harder way.
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The round as it stood after so many rows.
    pub fn rewound(&self, rows: usize) -> Self {
        Self { rows: self.rows.iter().copied().take(rows).collect(), given_up: false, ..*self }
    }

    /// A duel can be given up after its own round has ended, while the rival has a turn to go.
    pub(crate) fn give_up(&mut self) {
        self.given_up = true;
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
    /// In hard mode, the guess does not fit a clue.
    #[cfg(feature = "app")]
    Contradicts(super::Fit),
}

impl fmt::Display for GuessError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Over => f.write_str("the round is over"),
            Self::Invalid(error) => error.fmt(f),
            #[cfg(feature = "app")]
            Self::Contradicts(broken) => {
                write!(f, "the guess does not fit row {}", broken.index + 1)
            }
        }
    }
}

impl Error for GuessError {}

//! Plays a strategy against every secret at once, deciding once per position.

use std::{error::Error, fmt};

use super::{Position, Strategy};
use crate::rules::{CodeError, Row};

/// A game that takes more guesses than this is taken to go on for ever.
pub const LONGEST_GAME: usize = 1000;

/// How a strategy fares against every secret, with no guess limit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Evaluation {
    histogram: Vec<usize>,
}

impl Evaluation {
    /// How many secrets it finds in 1, 2, ... guesses.
    pub fn histogram(&self) -> &[usize] {
        &self.histogram
    }

    /// How many secrets were played.
    pub fn codes(&self) -> usize {
        self.histogram.iter().sum()
    }

    /// The guesses summed over all secrets, the winning guess included.
    pub fn total(&self) -> usize {
        self.histogram.iter().zip(1..).map(|(games, guesses)| games * guesses).sum()
    }

    /// The most guesses that any secret took.
    pub fn worst(&self) -> usize {
        self.histogram.len()
    }

    /// The guesses that a secret takes on average.
    pub fn average(&self) -> f64 {
        self.total() as f64 / self.codes().max(1) as f64
    }

    pub(super) fn add_game(&mut self, guesses: usize) {
        self.histogram.resize(self.histogram.len().max(guesses), 0);
        self.histogram[guesses - 1] += 1;
    }
}

/// A strategy failed to find some secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EvaluationError {
    rows: Vec<Row>,
    failure: Failure,
}

impl EvaluationError {
    /// The rows after which it failed.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// How it failed.
    pub fn failure(&self) -> &Failure {
        &self.failure
    }
}

/// How a strategy can fail.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// It gave no guess.
    NoGuess,
    /// Its guess is no code under the rules.
    Invalid(CodeError),
    /// It made 1,000 guesses in one game without a win.
    Endless,
}

/// Plays a strategy against every code that is possible in `start`, and counts the guesses from
/// there on. The strategy is asked once in each position that it leads to.
pub fn evaluate(
    strategy: &mut (impl Strategy + ?Sized),
    start: &Position,
) -> Result<Evaluation, EvaluationError> {
    let mut evaluation = Evaluation::default();
    let mut open = Vec::from_iter((!start.codes().is_empty()).then(|| start.clone()));
    while let Some(position) = open.pop() {
        let fail = |failure| EvaluationError { rows: position.rows().to_vec(), failure };
        let turn = position.rows().len() - start.rows().len();
        if turn == LONGEST_GAME {
            return Err(fail(Failure::Endless));
        }
        let guess = strategy.guess(&position).ok_or_else(|| fail(Failure::NoGuess))?;
        let guess = start.rules().check(guess).map_err(|error| fail(Failure::Invalid(error)))?;
        if position.is_possible(guess) {
            evaluation.add_game(turn + 1);
        }
        open.extend(position.split(guess));
    }
    Ok(evaluation)
}

impl fmt::Display for EvaluationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows: Vec<_> = self.rows.iter().map(Row::to_string).collect();
        let when = if rows.is_empty() {
            "at the start".to_owned()
        } else {
            format!("after {}", rows.join(", "))
        };
        match &self.failure {
            Failure::NoGuess => write!(f, "the strategy had no guess {when}"),
            Failure::Invalid(error) => write!(f, "the strategy's guess {when} is no code: {error}"),
            Failure::Endless => {
                write!(f, "the strategy made {} guesses in one game without a win", rows.len())
            }
        }
    }
}

impl Error for EvaluationError {}

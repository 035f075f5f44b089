use super::Grade;
use crate::rules::{Code, MAX_GUESSES, Row, Rules, TooLarge, Workload};

/// A save lists the answer after the rows, as if it were one more guess.
pub const MOST_ROWS: usize = MAX_GUESSES - 1;

/// Some rows that exactly one code fits. None of them is that code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Puzzle {
    pub(crate) rules: Rules,
    pub(crate) rows: Vec<Row>,
    pub(crate) answer: Code,
    pub(crate) grade: Grade,
}

/// Why some rows are no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    TooLarge(TooLarge),
    TooManyRows,
    NoAnswer,
    ManyAnswers,
    AnswerShown,
}

impl Puzzle {
    pub fn new(rules: Rules, rows: &[Row]) -> Result<Self, Flaw> {
        Workload::Solving.check(rules).map_err(Flaw::TooLarge)?;
        if rows.len() > MOST_ROWS {
            return Err(Flaw::TooManyRows);
        }
        let mut answers = rules.codes().filter(|&code| rules.fits(code, rows));
        match (answers.next(), answers.next()) {
            (None, _) => Err(Flaw::NoAnswer),
            (_, Some(_)) => Err(Flaw::ManyAnswers),
            _ if rows.iter().any(|row| row.clue.is_win()) => Err(Flaw::AnswerShown),
            (Some(answer), None) => Ok(Self {
                rules: without_limit(rules),
                rows: rows.to_vec(),
                answer,
                grade: Grade::of(rules, rows),
            }),
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn answer(&self) -> Code {
        self.answer
    }

    pub fn grade(&self) -> Grade {
        self.grade
    }
}

/// The number of guesses means nothing in a puzzle, so all puzzles have the same.
pub(super) fn without_limit(rules: Rules) -> Rules {
    rules.to_builder().guesses(MAX_GUESSES).build().unwrap_or(rules)
}

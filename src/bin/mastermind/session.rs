//! What every command works with, and reading its arguments.

use mastermind::{
    Code, Rules,
    coach::Conflict,
    rules::{CodeError, MAX_ROWS, PartialCode, Row},
    say,
    solver::Position,
    text::{Catalog, Quoted, Say},
};

use crate::failure::Failure;

#[derive(Clone, Copy)]
pub struct Session<'a> {
    pub rules: Rules,
    pub text: &'a Catalog,
}

impl Session<'_> {
    pub fn secret(self, typed: &str) -> Result<Code, Failure> {
        self.text.parse_code(self.rules, typed).map_err(|error| {
            Failure::Usage(say!(self.text, "cli-bad-secret", text = Quoted(typed), error = error))
        })
    }

    pub fn guess(self, typed: &str) -> Result<Code, Failure> {
        self.text.parse_code(self.rules, typed).map_err(|error| self.bad_guess(typed, error))
    }

    /// A guess in which `?` or `_` is an open place.
    pub fn partial_guess(self, typed: &str) -> Result<PartialCode, Failure> {
        let read = self.text.read(typed, |text| self.rules.parse_partial_code(text));
        read.map_err(|error| self.bad_guess(typed, error))
    }

    fn bad_guess(self, typed: &str, error: CodeError) -> Failure {
        Failure::Usage(say!(self.text, "cli-bad-guess", text = Quoted(typed), error = error))
    }

    /// The position after some `GUESS=CLUE` arguments, provided that a code fits them.
    pub fn position(self, rows: &[String]) -> Result<Position, Failure> {
        let rows = self.rows(rows)?;
        let position = Position::start(self.rules).map_err(|it| self.refuse(&it))?.after(&rows);
        Conflict::find(&position).map_or(Ok(position), |conflict| Err(Failure::Conflict(conflict)))
    }

    pub fn rows(self, rows: &[String]) -> Result<Vec<Row>, Failure> {
        self.check_rows(rows.len())?;
        let parse = |(typed, number): (&String, usize)| {
            self.text.parse_row(self.rules, typed).map_err(|error| {
                let text = Quoted(typed);
                Failure::Usage(say!(
                    self.text,
                    "cli-bad-row",
                    number = number,
                    text = text,
                    error = error
                ))
            })
        };
        rows.iter().zip(1..).map(parse).collect()
    }

    pub fn check_rows(self, rows: usize) -> Result<(), Failure> {
        match rows {
            ..=MAX_ROWS => Ok(()),
            _ => Err(Failure::Usage(say!(
                self.text,
                "cli-too-many-rows",
                most = MAX_ROWS,
                rows = rows
            ))),
        }
    }

    pub fn refuse(self, reason: &impl Say) -> Failure {
        Failure::Usage(self.text.say(reason))
    }
}

//! The `puzzle` command.

use std::io::Write;

use mastermind::{
    puzzle::{Grade, Order},
    rules::{Options, Row},
    say,
};
use rand::{Rng, rand_core::UnwrapErr, rngs::SysRng};
use serde_json::json;

use crate::{failure::Failure, paint, session::Session};

pub fn any_seed() -> u64 {
    UnwrapErr(SysRng).next_u64()
}

pub fn run(
    session: Session,
    grade: Grade,
    seed: Option<u64>,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Session { rules, text } = session;
    let seed = seed.unwrap_or_else(any_seed);
    let puzzle = Order { rules, grade, seed }.make().map_err(|error| session.refuse(&error))?;
    let rows: Vec<_> = puzzle.rows().iter().map(Row::to_string).collect();
    if as_json {
        let answer = puzzle.answer().to_string();
        let json = json!({ "rows": rows, "answer": answer, "grade": grade.key(), "token": puzzle.token() });
        return Ok(writeln!(out, "{json}")?);
    }
    writeln!(
        out,
        "{}",
        say!(text, "cli-puzzle", grade = grade.key(), summary = text.puzzle_rules(rules))
    )?;
    writeln!(out, "{}", say!(text, "puzzle-goal"))?;
    for row in puzzle.rows() {
        writeln!(out, "{}={}", paint::code(row.guess()), row.clue())?;
    }
    let flags = Options::write(rules).into_iter().map(|(name, value)| format!("--{name} {value}"));
    let command =
        format!("mastermind hint --all {}", flags.chain(rows).collect::<Vec<_>>().join(" "));
    writeln!(out, "{}", say!(text, "cli-puzzle-link", link = puzzle.route().to_string()))?;
    Ok(writeln!(out, "{}", say!(text, "cli-puzzle-solution", command = command))?)
}

//! `fit`: checks a guess against each row, or builds one that fits them all.

use std::io::Write;

use mastermind::{coach::building::Build, round::Fit, rules::Workload, say, solver::Position};
use serde_json::json;

use crate::{failure::Failure, paint, session::Session, step_json::build_step_json};

pub fn check(
    session: Session,
    rows: &[String],
    guess: &str,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (Session { rules, text }, pegs) = (session, session.partial_guess(guess)?);
    // Checking needs no list of all codes, but finding a conflict among the rows does.
    let rows = match Workload::Solving.check(rules) {
        Ok(()) => session.position(rows)?.rows().to_vec(),
        Err(_) => session.rows(rows)?,
    };
    let fits = Fit::of_each(rules, pegs, &rows);
    if as_json {
        let to_json = |fit: &Fit| match pegs.whole() {
            Some(_) => json!({ "fits": fit.holds(), "would": fit.would.to_string() }),
            None => json!({ "fits": fit.holds() }),
        };
        return Ok(writeln!(
            out,
            "{}",
            json!({ "rows": Vec::from_iter(fits.iter().map(to_json)) })
        )?);
    }
    for &fit in &fits {
        let verdict = say!(text, "fit-row-spoken", fits = fit.holds());
        let words = text
            .paragraph([verdict].into_iter().chain((!fit.holds()).then(|| text.fit(fit, false))));
        writeln!(
            out,
            "{}. {}={}  {words}",
            fit.index + 1,
            paint::code(fit.row.guess()),
            fit.row.clue()
        )?;
    }
    let broken: Vec<_> = fits.iter().filter(|it| !it.holds()).map(|it| it.index).collect();
    Ok(writeln!(out, "{}", text.breaks(&broken))?)
}

pub fn build(
    session: Session,
    rows: &[String],
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let position = session.position(rows)?;
    match as_json.then(|| Build::new(&position, None)).flatten() {
        Some(Build { guess, steps }) => {
            let to_json =
                |(index, step)| build_step_json(session.rules, position.rows(), index, step);
            let steps: Vec<_> = steps.iter().enumerate().map(to_json).collect();
            Ok(writeln!(out, "{}", json!({ "guess": guess.to_string(), "steps": steps }))?)
        }
        None => tell_build(session, &position, out),
    }
}

fn tell_build(
    Session { rules, text }: Session,
    position: &Position,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Some(Build { guess, steps }) = Build::new(position, None) else { return Ok(()) };
    writeln!(out, "{}", text.build_opening(rules, position.rows(), position.codes().len()))?;
    for step in &steps {
        writeln!(out, "{}  {}", step.placed, text.build_step(rules, position.rows(), step))?;
    }
    Ok(writeln!(out, "{}", say!(text, "cli-built", guess = paint::code(guess)))?)
}

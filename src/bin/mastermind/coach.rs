//! The commands that ask the coach: `hint` and `review`.

use std::io::Write;

use mastermind::{
    coach::{
        Balance, Review, Turn, Verdict,
        deduction::summarize,
        hint::{Advice, Remaining},
    },
    say,
    text::{Catalog, Hundredths},
};
use serde_json::json;

use crate::{failure::Failure, paint, session::Session};

pub fn hint(session: Session, rows: &[String], out: &mut impl Write) -> Result<(), Failure> {
    let (Session { rules, text }, position) = (session, session.position(rows)?);
    let deductions = summarize(&position);
    for deduction in &deductions {
        writeln!(out, "{}", text.deduction(rules, deduction))?;
    }
    if deductions.is_empty() {
        writeln!(out, "{}", text.advice(rules, &Advice::new(&position)))?;
    }
    let remaining = Remaining::new(&position);
    writeln!(out, "{}", text.say(&remaining))?;
    if !remaining.few.is_empty() {
        let codes: Vec<_> = remaining.few.into_iter().map(paint::code).collect();
        writeln!(out, "{}", codes.join(" "))?;
    }
    Ok(())
}

pub fn review(
    session: Session,
    secret: &str,
    guesses: &[String],
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (Session { rules, text }, secret) = (session, session.secret(secret)?);
    let guesses = guesses.iter().map(|it| session.guess(it)).collect::<Result<Vec<_>, _>>()?;
    let win = guesses.iter().position(|&guess| guess == secret).map(|index| index + 1);
    if let Some(number) = win.filter(|&number| number < guesses.len()) {
        return Err(Failure::Usage(say!(text, "cli-guess-after-win", number = number)));
    }
    let mut review = Review::new(session.position(&[])?);
    let turns = guesses.iter().map_while(|&guess| review.rate(rules.row(secret, guess)));
    if as_json {
        let turns: Vec<_> = turns.map(|turn| to_json(&turn)).collect();
        return Ok(writeln!(out, "{}", json!({ "turns": turns }))?);
    }
    for (turn, number) in turns.zip(1..) {
        writeln!(out, "{number}. {}\n   {}", rating(text, &turn), text.remark(rules, &turn))?;
    }
    if let Some(balance) = review.balance() {
        writeln!(out, "{}", sum(text, &balance))?;
    }
    Ok(())
}

fn rating(text: &Catalog, turn: &Turn) -> String {
    let grade = match turn.verdict() {
        Verdict::Best => text.grade(turn),
        verdict => say!(
            text,
            "cli-grade",
            verdict = verdict,
            cost = Hundredths(turn.cost()),
            best = paint::code(turn.best_guess()),
            exact = turn.is_exact(),
        ),
    };
    let (guess, clue) = (paint::code(turn.row().guess()), turn.row().clue());
    format!("{guess}={clue}  {} -> {}  {grade}", turn.before(), turn.after())
}

fn sum(text: &Catalog, balance: &Balance) -> String {
    say!(
        text,
        "cli-balance",
        guesses = balance.taken() / 100,
        finished = balance.owed() == 0,
        owed = Hundredths(balance.owed()),
        par = Hundredths(balance.par()),
        cost = Hundredths(balance.cost()),
        lucky = balance.luck() >= 0,
        luck = Hundredths(balance.luck().abs()),
        exact = balance.is_exact(),
    )
}

fn to_json(turn: &Turn) -> serde_json::Value {
    json!({
        "guess": turn.row().guess().to_string(),
        "clue": turn.row().clue().to_string(),
        "before": turn.before(),
        "after": turn.after(),
        "total": turn.total(),
        "best_total": turn.best_total(),
        "best_guess": turn.best_guess().to_string(),
        "exact": turn.is_exact(),
    })
}

//! The commands that ask the coach: `hint` and `review`.

use std::io::Write;

use mastermind::internal::{
    Hint, Notes, Remaining, Review, Rules, Turn, Verdict, capitalized, hundredths, summarize,
};
use serde_json::json;

use crate::{
    failure::{Failure, parse_code},
    paint,
    solve::position,
};

pub fn hint(rules: Rules, rows: &[String], out: &mut impl Write) -> Result<(), Failure> {
    let position = position(rules, rows)?;
    let deductions = summarize(&position);
    for deduction in &deductions {
        writeln!(out, "{}", deduction.sentence(rules))?;
    }
    if deductions.is_empty() {
        writeln!(out, "{}", Hint::new(&position, &Notes::default(), &Notes::default()).sentence)?;
    }
    let remaining = Remaining::new(&position);
    writeln!(out, "{}", remaining.sentence())?;
    if !remaining.few.is_empty() {
        writeln!(
            out,
            "{}",
            remaining.few.into_iter().map(paint::code).collect::<Vec<_>>().join(" ")
        )?;
    }
    Ok(())
}

pub fn review(
    rules: Rules,
    secret: &str,
    guesses: &[String],
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let secret = parse_code(rules, "secret", secret)?;
    let guesses = guesses
        .iter()
        .map(|text| parse_code(rules, "guess", text))
        .collect::<Result<Vec<_>, _>>()?;
    if let Some(win) =
        guesses.iter().position(|&guess| guess == secret).filter(|win| win + 1 < guesses.len())
    {
        return Err(Failure::usage(format!(
            "guess {} is the secret, so no guess can follow it",
            win + 1
        )));
    }
    let mut review = Review::new(position(rules, &[])?);
    let turns = guesses.iter().map_while(|&guess| review.rate(rules.row(secret, guess)));
    if as_json {
        let turns: Vec<_> = turns.map(|turn| to_json(&turn)).collect();
        return Ok(writeln!(out, "{}", json!({ "turns": turns }))?);
    }
    for (turn, number) in turns.zip(1..) {
        print_turn(number, &turn, out)?;
    }
    if let Some(balance) = review.balance() {
        let owed = match balance.owed {
            0 => String::new(),
            owed => format!(" + still needed {}", hundredths(owed)),
        };
        writeln!(
            out,
            "Guesses {}{owed} = perfect play {} + your choices {} {} {}{}",
            guesses.len(),
            hundredths(balance.par),
            hundredths(balance.cost),
            if balance.luck < 0 { "+ bad luck" } else { "- good luck" },
            hundredths(balance.luck.abs()),
            estimate_mark(balance.exact),
        )?;
    }
    Ok(())
}

fn print_turn(number: usize, turn: &Turn, out: &mut impl Write) -> Result<(), Failure> {
    let Turn { row, before, after, remark, .. } = turn;
    let mut verdict = capitalized(turn.verdict().name());
    if turn.verdict() != Verdict::Best {
        verdict += &format!(" +{}, best {}", hundredths(turn.cost()), paint::code(turn.best_guess));
    }
    let (guess, mark) = (paint::code(row.guess), estimate_mark(turn.exact));
    Ok(writeln!(
        out,
        "{number}. {guess}={}  {before} -> {after}  {verdict}{mark}\n   {remark}",
        row.clue
    )?)
}

fn estimate_mark(is_exact: bool) -> &'static str {
    if is_exact { "" } else { " (estimate)" }
}

fn to_json(turn: &Turn) -> serde_json::Value {
    json!({
        "guess": turn.row.guess.to_string(),
        "clue": turn.row.clue.to_string(),
        "before": turn.before,
        "after": turn.after,
        "total": turn.total,
        "best_total": turn.best_total,
        "best_guess": turn.best_guess.to_string(),
        "exact": turn.exact,
    })
}

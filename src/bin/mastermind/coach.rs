//! The commands that ask the coach: `hint` and `review`.

use std::io::Write;

use mastermind::{
    coach::{
        Balance, Reasoner, Review, Turn, Verdict,
        hint::{Hint, Remaining},
    },
    round::notes::Notes,
    rules::{Row, Rules},
    say,
    solver::Position,
    text::{Catalog, Hundredths},
};
use serde_json::json;

use crate::{failure::Failure, paint, session::Session, step_json::step_json};

pub fn hint(
    session: Session,
    rows: &[String],
    all: bool,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let position = session.position(rows)?;
    let hint = match all {
        true => Hint::Chain {
            steps: Reasoner::exhaust(&position).steps().to_vec(),
            refutes_note: false,
        },
        false => Hint::new(&position, &Notes::default(), &Notes::default()),
    };
    if !as_json {
        return tell_hint(session, &position, &hint, out);
    }
    let steps = if let Hint::Chain { steps, .. } = &hint { &steps[..] } else { &[] };
    let steps: Vec<_> =
        steps.iter().map(|step| step_json(session.rules, position.rows(), step, false)).collect();
    Ok(writeln!(out, "{}", json!({ "left": position.codes().len(), "steps": steps }))?)
}

pub fn tell_hint(
    Session { rules, text }: Session,
    position: &Position,
    hint: &Hint,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let lines = match hint {
        Hint::Chain { steps, .. } => {
            steps.iter().map(|it| text.step(rules, position.rows(), it)).collect()
        }
        Hint::Tried { deduction, .. } => vec![text.deduction(rules, deduction)],
        Hint::Advice(advice) => vec![text.advice(rules, advice)],
    };
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    let remaining = Remaining::new(position);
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
    session.check_rows(guesses.len())?;
    let guesses = guesses.iter().map(|it| session.guess(it)).collect::<Result<Vec<_>, _>>()?;
    let win = guesses.iter().position(|&guess| guess == secret).map(|index| index + 1);
    if let Some(number) = win.filter(|&number| number < guesses.len()) {
        return Err(Failure::Usage(say!(text, "cli-guess-after-win", number = number)));
    }
    let rows: Vec<_> = guesses.into_iter().map(|guess| rules.row(secret, guess)).collect();
    review_rows(session, &rows, None, as_json, out)
}

pub fn review_rows(
    session: Session,
    rows: &[Row],
    rival: Option<&[Row]>,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (Session { rules, text }, start) = (session, session.position(&[])?);
    // A game that went on past the limit evidently had none.
    let start = if rows.len() <= rules.guesses() { start.with_guess_limit() } else { start };
    let mut review = Review::new(start).against(rival);
    let turns = rows.iter().map_while(|&row| review.rate(row));
    if as_json {
        let turns: Vec<_> = turns.map(|turn| to_json(rules, &turn)).collect();
        return Ok(writeln!(out, "{}", json!({ "turns": turns }))?);
    }
    let turns: Vec<_> = turns.collect();
    // A few good guesses say little of a game that was broken off.
    let is_whole =
        rows.last().is_some_and(|it| it.clue().is_win()) || rows.len() >= rules.guesses();
    tell_remarks(session, rows, &turns, is_whole, out)?;
    writeln!(out, "\n{}", say!(text, "cli-figures"))?;
    for (turn, number) in turns.iter().zip(1..) {
        writeln!(out, "{number}. {}", rating(text, turn))?;
        text.chances(turn).iter().try_for_each(|line| writeln!(out, "   {line}"))?;
    }
    if let Some(balance) = review.balance() {
        writeln!(out, "{}", sum(text, &balance))?;
        if is_whole {
            writeln!(out, "{}", say!(text, "cli-skill", skill = balance.skill()))?;
        }
    }
    Ok(())
}

fn tell_remarks(
    Session { rules, text }: Session,
    rows: &[Row],
    turns: &[Turn],
    is_whole: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (lesson, takeaway) = (Turn::lesson(turns), text.takeaway(rules, turns, !is_whole));
    let number = lesson.map_or(0, |index| index + 1);
    writeln!(
        out,
        "{}",
        say!(text, "cli-takeaway", praise = lesson.is_none(), takeaway = takeaway, number = number)
    )?;
    writeln!(out, "{}", text.fitting_guesses(rules, rows, None))?;
    for (turn, number) in turns.iter().zip(1..) {
        let (guess, clue) = (paint::code(turn.row().guess()), turn.row().clue());
        writeln!(out, "{number}. {guess}={clue}  {}", text.label(turn))?;
        writeln!(out, "   {}", remark(text, rules, turn))?;
    }
    Ok(())
}

/// A criticism comes with the guess that it is not true of, which need not be the best.
fn remark(text: &Catalog, rules: Rules, turn: &Turn) -> String {
    let better = turn.comment().better.map(|it| say!(text, "cli-better", guess = it.to_string()));
    text.paragraph([text.remark(rules, turn)].into_iter().chain(better))
}

fn rating(text: &Catalog, turn: &Turn) -> String {
    let grade = match turn.verdict() {
        Verdict::Best => text.grade(turn),
        _ if turn.odds().is_some() => {
            let best = say!(text, "turn-best-label", guess = paint::code(turn.advised_guess()));
            text.labels([text.grade(turn), best])
        }
        verdict => say!(
            text,
            "cli-grade",
            verdict = verdict,
            cost = Hundredths(turn.cost()),
            free = turn.cost() == 0,
            best = paint::code(turn.advised_guess()),
            probe = turn.comment().is_best_a_probe,
            exact = turn.is_verdict_exact(),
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

fn to_json(rules: Rules, turn: &Turn) -> serde_json::Value {
    let mut json = json!({
        "guess": turn.row().guess().to_string(),
        "clue": turn.row().clue().to_string(),
        "before": turn.before(),
        "after": turn.after(),
        "total": turn.total(),
        "best_total": turn.best_total(),
        "best_guess": turn.best_guess().to_string(),
        "exact": turn.is_exact(),
        "verdict": turn.verdict().key(),
        "breaks": Vec::from_iter(turn.comment().breaks.iter().map(|index| index + 1)),
        "remark": remark(Catalog::english(), rules, turn),
    });
    if let Some(better) = turn.comment().better {
        json["better_guess"] = better.to_string().into();
    }
    if let Some(stakes) = turn.stakes() {
        json["limit"] = json!({
            "guesses_left": stakes.guesses_left,
            "wins": stakes.own.wins,
            "best_wins": stakes.best.wins,
            "best_guess": stakes.best.guess.to_string(),
            "exact": stakes.is_exact,
        });
    }
    json
}

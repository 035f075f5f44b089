//! The commands that ask the solver: `next` and `evaluate`.

use std::{io::Write, time::Duration};

use indicatif::{ProgressBar, ProgressStyle};
use mastermind::{
    say,
    solver::{BuiltIn, Evaluation, evaluate_with_progress, prove},
    text::{Catalog, Decimal},
};
use serde_json::json;

use crate::{failure::Failure, paint, session::Session};

pub fn next(
    session: Session,
    rows: &[String],
    strategy: BuiltIn,
    minds_limit: bool,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    strategy.check(session.rules).map_err(|error| session.refuse(&error))?;
    let position = session.position(rows)?;
    let position = if minds_limit { position.with_guess_limit() } else { position };
    let Some(chosen) = strategy.next_move(&position) else { return Ok(()) };
    let mut json = json!({ "guess": chosen.guess.to_string(), "left": position.codes().len() });
    if let Some(stakes) = chosen.stakes.filter(|stakes| stakes.risks_a_loss()) {
        json["wins"] = stakes.best.wins.into();
        json["wins_exact"] = stakes.is_exact.into();
    }
    let line = if as_json { json.to_string() } else { paint::code(chosen.guess) };
    Ok(writeln!(out, "{line}")?)
}

pub fn evaluation(
    session: Session,
    mut strategy: BuiltIn,
    search: bool,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Session { rules, text } = session;
    if search && strategy != BuiltIn::Master {
        return Err(Failure::Usage(say!(text, "cli-search-only-master")));
    }
    strategy.check(rules).map_err(|error| session.refuse(&error))?;
    let start = session.position(&[])?;
    let bar = progress_bar(text, start.codes().len());
    let progress = &mut |done, _| bar.set_position(done as u64);
    let result = match search {
        true => prove(&start, progress).map_err(|error| session.refuse(&error)),
        false => evaluate_with_progress(&mut strategy, &start, progress)
            .map_err(|it| session.refuse(&it)),
    };
    bar.finish_and_clear();
    let result = result?;
    if as_json {
        let json = json!({
            "codes": result.codes(),
            "total": result.total(),
            "worst": result.worst(),
            "histogram": result.histogram(),
        });
        return Ok(writeln!(out, "{json}")?);
    }
    let who = if search { say!(text, "cli-proven") } else { text.say(&strategy) };
    let (title, codes) = (text.rules_title(rules), result.codes());
    writeln!(out, "{}", say!(text, "cli-evaluation", who = who, title = title, codes = codes))?;
    draw(text, &result, out)
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(text: &Catalog, codes: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {wide_bar} {pos}/{len} {msg}, {elapsed}");
    let bar = ProgressBar::new(codes as u64)
        .with_message(say!(text, "cli-progress-unit"))
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}

fn draw(text: &Catalog, result: &Evaluation, out: &mut impl Write) -> Result<(), Failure> {
    const WIDTH: usize = 40;
    let tallest = result.histogram().iter().copied().max().unwrap_or(1);
    let digits = tallest.to_string().len();
    for (games, guesses) in result.histogram().iter().zip(1..) {
        let bar = "█".repeat((games * WIDTH).div_ceil(tallest));
        writeln!(out, "{}", format!("{guesses:>2}  {games:>digits$} {bar}").trim_end())?;
    }
    let (total, average, worst) = (result.total(), Decimal(result.average(), 4), result.worst());
    Ok(writeln!(
        out,
        "{}",
        say!(text, "cli-totals", total = total, average = average, worst = worst)
    )?)
}

//! The commands that ask the solver: `next` and `evaluate`.

use std::{io::Write, time::Duration};

use indicatif::{ProgressBar, ProgressStyle};
use mastermind::internal::{
    Conflict, Evaluation, MOST_CODES_TO_PROVE, Position, Rules, Strategy, evaluate, grouped,
    next_move, prove, quoted,
};
use serde_json::json;

use crate::{failure::Failure, paint};

/// The position after some `GUESS=CLUE` arguments, provided that a code fits them.
pub fn position(rules: Rules, rows: &[String]) -> Result<Position, Failure> {
    let parse = |(text, number): (&String, usize)| {
        rules
            .parse_row(text)
            .map_err(|error| Failure::usage(format!("row {number}, {}: {error}", quoted(text))))
    };
    let rows = rows.iter().zip(1..).map(parse).collect::<Result<Vec<_>, _>>()?;
    let position = Position::start(rules).map_err(Failure::usage)?.after(&rows);
    Conflict::find(&position).map_or(Ok(position), |conflict| Err(Failure::Conflict(conflict)))
}

pub fn next(
    rules: Rules,
    rows: &[String],
    strategy: Strategy,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    strategy.check(rules).map_err(Failure::usage)?;
    let position = position(rules, rows)?;
    let Some(chosen) = next_move(strategy, &position) else { return Ok(()) };
    if as_json {
        writeln!(
            out,
            "{}",
            json!({ "guess": chosen.guess.to_string(), "left": position.codes().len() })
        )?;
    } else {
        writeln!(out, "{}", paint::code(chosen.guess))?;
    }
    Ok(())
}

pub fn evaluation(
    rules: Rules,
    strategy: Strategy,
    search: bool,
    as_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if search && strategy != Strategy::Master {
        return Err(Failure::usage(
            "--search finds the optimal strategy, so it takes no other --strategy",
        ));
    }
    strategy.check(rules).map_err(Failure::usage)?;
    let start = position(rules, &[])?;
    let bar = progress_bar(start.codes().len());
    let progress = &mut |done, _| bar.set_position(done as u64);
    let result =
        if search { prove(&start, progress) } else { Some(evaluate(strategy, &start, progress)) };
    bar.finish_and_clear();
    let result = result.ok_or_else(|| {
        let most = grouped(MOST_CODES_TO_PROVE);
        Failure::usage(format!(
            "--search works with up to {most} codes and 255 different clues, \
             and these rules have more"
        ))
    })?;
    if as_json {
        let (codes, total, worst) = (result.codes(), result.total(), result.worst());
        let histogram = result.histogram;
        Ok(writeln!(
            out,
            "{}",
            json!({ "codes": codes, "total": total, "worst": worst, "histogram": histogram })
        )?)
    } else {
        let who = if search { "Proven optimal play".to_owned() } else { strategy.title() };
        writeln!(out, "{who}, {}: {} codes", rules.title(), result.codes())?;
        draw(&result, out)
    }
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(codes: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {wide_bar} {pos}/{len} codes, {elapsed}");
    let bar = ProgressBar::new(codes as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}

fn draw(result: &Evaluation, out: &mut impl Write) -> Result<(), Failure> {
    const WIDTH: usize = 40;
    let tallest = result.histogram.iter().copied().max().unwrap_or(1);
    let digits = tallest.to_string().len();
    for (games, guesses) in result.histogram.iter().zip(1..) {
        let bar = "█".repeat((games * WIDTH).div_ceil(tallest));
        writeln!(out, "{}", format!("{guesses:>2}  {games:>digits$} {bar}").trim_end())?;
    }
    let average = result.total() as f64 / result.codes() as f64;
    Ok(writeln!(out, "Total {}, average {average:.4}, worst {}", result.total(), result.worst())?)
}

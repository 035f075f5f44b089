//! The text game.

use std::io::{self, BufRead, Read, Write};

use mastermind::{Outcome, Round, rules::Alphabet, say, text::Catalog};
use rand::{rand_core::UnwrapErr, rngs::SysRng};

use crate::{args::PlayOptions, failure::Failure, paint, session::Session};

pub fn run(
    session: Session,
    options: &PlayOptions,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let Session { rules, text } = session;
    let mut given = options.secret.as_deref().map(|typed| session.secret(typed)).transpose()?;
    introduce(session, out)?;
    loop {
        let secret = given.take().unwrap_or_else(|| rules.random_code(&mut UnwrapErr(SysRng)));
        writeln!(out)?;
        if options.cheat {
            writeln!(out, "{}", say!(text, "cli-cheat", code = paint::code(secret)))?;
        }
        let mut round = Round::new(rules, secret);
        let Some(outcome) = play_round(text, &mut round, input, out)? else { return Ok(()) };
        let ending = match outcome {
            Outcome::Won => say!(text, "cli-won", guesses = round.rows().len()),
            _ => say!(text, "cli-lost"),
        };
        writeln!(out, "{ending}\n{}", say!(text, "secret-spoken", code = paint::code(secret)))?;
        if !wants_another(text, input, out)? {
            return Ok(());
        }
    }
}

fn introduce(Session { rules, text }: Session, out: &mut impl Write) -> io::Result<()> {
    let (title, summary) = (text.rules_title(rules), text.rules_summary(rules));
    let symbols = text.series(rules.symbols().map(|symbol| match rules.alphabet() {
        Alphabet::Colors => say!(text, "cli-color", letter = paint::peg(symbol), name = symbol),
        Alphabet::Digits => paint::peg(symbol),
    }));
    writeln!(out, "{}", say!(text, "cli-intro", title = title, summary = summary))?;
    writeln!(out, "{}", say!(text, "cli-symbols", alphabet = rules.alphabet(), symbols = symbols))?;
    writeln!(out, "{}", say!(text, "cli-clues", kind = rules.clues()))
}

/// Plays until the round ends, or until the input does, which gives `None`.
fn play_round(
    text: &Catalog,
    round: &mut Round,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> io::Result<Option<Outcome>> {
    let rules = round.rules();
    while round.outcome().is_none() {
        let prompt =
            say!(text, "cli-prompt", number = round.rows().len() + 1, limit = rules.guesses());
        let Some(line) = ask(&prompt, input, out)? else { break };
        let clue = match rules.parse_code(&line) {
            Ok(guess) => round.guess(guess).map_err(|error| text.say(&error)),
            Err(error) => Err(text.say(&error)),
        };
        match clue {
            Ok(clue) => writeln!(out, "{clue}")?,
            Err(reason) => {
                writeln!(io::stderr(), "{}", say!(text, "cli-refused", reason = reason))?
            }
        }
    }
    Ok(round.outcome())
}

fn wants_another(
    text: &Catalog,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> io::Result<bool> {
    while let Some(line) = ask(&say!(text, "cli-again"), input, out)? {
        match line.trim().to_lowercase().as_str() {
            "y" | "yes" => return Ok(true),
            "n" | "no" | "" => break,
            _ => writeln!(io::stderr(), "{}", say!(text, "cli-yes-or-no"))?,
        }
    }
    Ok(false)
}

/// The prompt has a line of its own, so that a clue stands alone even where input is not echoed.
fn ask(prompt: &str, input: &mut impl BufRead, out: &mut impl Write) -> io::Result<Option<String>> {
    const LONGEST_LINE: u64 = 4096;
    writeln!(out, "{prompt}")?;
    out.flush()?;
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}

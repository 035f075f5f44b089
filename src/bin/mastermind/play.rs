//! The text game.

use std::io::{self, BufRead, Read, Write};

use mastermind::internal::{Alphabet, ClueKind, Outcome, Round, Rules, capitalized, count};
use rand::{rand_core::UnwrapErr, rngs::SysRng};

use crate::{
    args::PlayOptions,
    failure::{Failure, parse_code},
    paint,
};

pub fn run(
    rules: Rules,
    options: &PlayOptions,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let given = options.secret.as_deref().map(|text| parse_code(rules, "secret", text));
    let mut given = given.transpose()?;
    introduce(rules, out)?;
    loop {
        let secret = given.take().unwrap_or_else(|| rules.random_code(&mut UnwrapErr(SysRng)));
        writeln!(out)?;
        if options.cheat {
            writeln!(out, "Cheat mode. Secret: {}", paint::code(secret))?;
        }
        let mut round = Round::new(rules, secret);
        let Some(outcome) = play_round(&mut round, input, out)? else { return Ok(()) };
        match outcome {
            Outcome::Won => writeln!(out, "You won in {}.", count(round.rows().len(), "guess"))?,
            _ => writeln!(out, "You lost: no guesses are left.")?,
        }
        writeln!(out, "Secret: {}", paint::code(secret))?;
        if !wants_another(input, out)? {
            return Ok(());
        }
    }
}

fn introduce(rules: Rules, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Mastermind, {}: {}", rules.title(), rules.summary())?;
    let legend = rules.symbols().map(|symbol| match rules.alphabet() {
        Alphabet::Colors => format!("{} {symbol}", paint::peg(symbol)),
        Alphabet::Digits => paint::peg(symbol),
    });
    let noun = capitalized(rules.alphabet().noun());
    writeln!(out, "{noun}s: {}", legend.collect::<Vec<_>>().join(", "))?;
    let clues = match rules.clues() {
        ClueKind::Counts => "c for each correct peg, m for each misplaced peg, - for neither",
        ClueKind::Places => "for each place, c if correct, m if misplaced, - if absent",
    };
    writeln!(out, "Clues: {clues}")
}

/// Plays until the round ends, or until the input does, which gives `None`.
fn play_round(
    round: &mut Round,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> io::Result<Option<Outcome>> {
    let rules = round.rules();
    while round.outcome().is_none() {
        let prompt = format!("Guess {} of {}:", round.rows().len() + 1, rules.guesses());
        let Some(line) = ask(&prompt, input, out)? else { break };
        let clue = match rules.parse_code(&line) {
            Ok(guess) => round.guess(guess).map_err(|error| error.to_string()),
            Err(error) => Err(error.to_string()),
        };
        match clue {
            Ok(clue) => writeln!(out, "{clue}")?,
            Err(reason) => writeln!(io::stderr(), "That costs no guess: {reason}.")?,
        }
    }
    Ok(round.outcome())
}

fn wants_another(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<bool> {
    while let Some(line) = ask("Play again? (y/n)", input, out)? {
        match line.trim().to_lowercase().as_str() {
            "y" | "yes" => return Ok(true),
            "n" | "no" | "" => break,
            _ => writeln!(io::stderr(), "Please answer y or n.")?,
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

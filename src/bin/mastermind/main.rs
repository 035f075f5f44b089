//! Mastermind in the terminal.

mod args;
mod coach;
mod drill;
mod duel;
mod evaluate;
mod failure;
mod fit;
mod interrupt;
mod lines;
mod meter;
mod next;
mod paint;
mod play;
mod program;
mod proving;
mod puzzle;
mod rules_json;
mod session;
mod shell;
mod solve;
mod step_json;
mod strategy;
mod text_game;
mod tree;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use mastermind::{posts::Given, rules::Options, text::Catalog};

use args::{Arguments, Command, RuleOptions};
use failure::Failure;
use session::Session;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let chosen = arguments.language.as_deref().and_then(Catalog::load);
    let text = chosen.as_ref().unwrap_or_else(|| Catalog::english());
    // This stream drops colors when it is no terminal, or under NO_COLOR.
    match run(arguments, text, &mut anstream::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(text),
    }
}

fn run(arguments: Arguments, text: &Catalog, out: &mut impl Write) -> Result<(), Failure> {
    let options = arguments.rules.clone();
    // Only `solve` can do with rules that are not whole.
    let session = || {
        let rules = options.read(text, |value_of| Options::read(value_of))?;
        Ok::<_, Failure>(Session { rules, text })
    };
    match arguments.command(text)? {
        Command::Solve { file, json } => {
            let given = options.read(text, |value_of| Given::read(value_of))?;
            solve::run(text, file.as_deref(), &given, json, out)
        }
        Command::Play(options) => play::run(session()?, &options, io::stdin().lock(), out),
        Command::Duel(options) => duel::run(session()?, &options, io::stdin().lock(), out),
        Command::Next { rows, rival, strategy, json } => {
            next::run(session()?, &rows, &rival, strategy.strategy, json, out)
        }
        Command::Evaluate { source, command, json } => {
            evaluate::run(session()?, &source, command.as_deref(), json, out)
        }
        Command::Tree { source, format } => tree::run(session()?, &source, format, out),
        Command::Hint { rows, all, json } => coach::hint(session()?, &rows, all, json, out),
        Command::Fit { rows, guess: None, json } => fit::build(session()?, &rows, json, out),
        Command::Fit { rows, guess: Some(guess), json } => {
            fit::check(session()?, &rows, &guess, json, out)
        }
        Command::Review { secret, guesses, json } => {
            coach::review(session()?, &secret, &guesses, json, out)
        }
        Command::Puzzle { grade, seed, json } => puzzle::run(session()?, grade, seed, json, out),
        Command::Drill(drill) => {
            drill::run(session()?, &drill, options != RuleOptions::default(), out)
        }
        Command::Score { secret, guess } => {
            let session = session()?;
            Ok(writeln!(
                out,
                "{}",
                session.rules.score(session.secret(&secret)?, session.guess(&guess)?)
            )?)
        }
    }
}

//! Mastermind in the terminal.

mod args;
mod coach;
mod failure;
mod paint;
mod play;
mod solve;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

use args::{Arguments, Command};
use failure::{Failure, parse_code};

fn main() -> ExitCode {
    // This stream drops colors when it is no terminal, or under NO_COLOR.
    match run(Arguments::parse(), &mut anstream::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run(arguments: Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let rules = arguments.rules.rules()?;
    match arguments.command()? {
        Command::Play(options) => play::run(rules, &options, &mut io::stdin().lock(), out),
        Command::Next { rows, strategy, json } => {
            solve::next(rules, &rows, strategy.strategy, json, out)
        }
        Command::Evaluate { strategy, search, json } => {
            solve::evaluation(rules, strategy.strategy, search, json, out)
        }
        Command::Hint { rows } => coach::hint(rules, &rows, out),
        Command::Review { secret, guesses, json } => {
            coach::review(rules, &secret, &guesses, json, out)
        }
        Command::Score { secret, guess } => {
            let secret = parse_code(rules, "secret", &secret)?;
            Ok(writeln!(out, "{}", rules.score(secret, parse_code(rules, "guess", &guess)?))?)
        }
    }
}

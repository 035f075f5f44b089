//! Writes a strategy, and sets it against the built-in ones.
//!
//!     cargo run --release --example own_strategy

use std::{cmp::Reverse, error::Error};

use mastermind::{
    Code, Rules,
    solver::{BuiltIn, Evaluation, Position, Strategy, evaluate},
};

/// Plays the possible code that can get the most different clues.
struct MostClues;

impl Strategy for MostClues {
    fn guess(&mut self, position: &Position) -> Option<Code> {
        position.codes().iter().copied().min_by_key(|&code| Reverse(position.split(code).len()))
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let start = Position::start(Rules::CLASSIC)?;
    report("MostClues", &evaluate(&mut MostClues, &start)?);
    for mut strategy in [BuiltIn::Tracker, BuiltIn::Knuth, BuiltIn::Master] {
        report(&format!("{strategy:?}"), &evaluate(&mut strategy, &start)?);
    }
    Ok(())
}

fn report(name: &str, result: &Evaluation) {
    let (total, average, worst) = (result.total(), result.average(), result.worst());
    println!("{name:<10} total {total}, average {average:.3}, worst {worst}");
}

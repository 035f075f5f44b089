//! Searches out a preset's opening book and prints it. See docs/solver.md.

use std::{error::Error, io::Write};

use mastermind::{
    rules::options::Options,
    solver::{Position, write_book},
};

fn main() -> Result<(), Box<dyn Error>> {
    let preset = std::env::args().nth(1).ok_or("name a preset: classic, super, bulls or digits")?;
    let rules = Options::read(|name| (name == "rules").then_some(preset.as_str()))?;
    let mut progress = |done, all| eprint!("\r{done:>5} of {all} codes under this opening");
    let book = write_book(&Position::start(rules)?, &mut progress).ok_or("the search failed")?;
    eprintln!();
    Ok(std::io::stdout().write_all(book.as_bytes())?)
}

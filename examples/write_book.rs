//! Searches out a game's opening book and prints it. See docs/solver.md.

use std::{error::Error, io::Write};

use mastermind::{
    links::Query,
    solver::{Position, write_book},
};

fn main() -> Result<(), Box<dyn Error>> {
    let rules =
        std::env::args().nth(1).ok_or("name the rules as a link does: rules=bulls, or colors=7")?;
    let start = Position::start(Query::parse(&rules).rules()?)?;
    let book = write_book(&start).ok_or("these rules have no book")?;
    Ok(std::io::stdout().write_all(book.as_bytes())?)
}

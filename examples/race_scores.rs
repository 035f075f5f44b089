//! Master's points in a duel against Master playing as if alone, over every pair of secrets.
//!
//! `cargo run --release --example race_scores rules=digits`

use std::{collections::HashMap, error::Error, ops::Add};

use mastermind::{
    links::Query,
    rules::Row,
    solver::{BuiltIn, Position, Race, Strategy},
};
use rayon::prelude::*;

/// Pairs of secrets.
#[derive(Clone, Copy, Default)]
struct Tally {
    won: usize,
    drawn: usize,
    /// Those in which a move after the opening was not proven best.
    unproven: usize,
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            won: self.won + other.won,
            drawn: self.drawn + other.drawn,
            unproven: self.unproven + other.unproven,
        }
    }
}

/// The play of the side that moves first, from some position on.
struct Line {
    position: Position,
    can_win: bool,
    next: Vec<Line>,
}

impl Line {
    fn of(position: Position) -> Self {
        let guess = BuiltIn::Master.guess(&position).expect("some code is possible");
        let next = position.split(guess).into_iter().map(Self::of).collect();
        Self { can_win: position.is_possible(guess), next, position }
    }
}

/// With one or two codes left, all that matters of the other side is how many.
type Known = HashMap<(Vec<Row>, usize), Tally>;

/// A round that begins with the other side's guess.
fn round(own: &Position, rival: &Line, known: &mut Known) -> Tally {
    // If they hit, Master plays a code that fits, and draws against that one.
    let answered = Tally { drawn: rival.can_win.into(), ..Tally::default() };
    rival.next.iter().fold(answered, |sum, next| {
        let key = (own.rows().to_vec(), next.position.codes().len());
        if key.1 > 2 {
            return sum + reply(own, next, known);
        }
        let tally = known.get(&key).copied().unwrap_or_else(|| reply(own, next, known));
        sum + *known.entry(key).or_insert(tally)
    })
}

fn reply(own: &Position, rival: &Line, known: &mut Known) -> Tally {
    let race = Race { own: own.clone(), rival: rival.position.clone() };
    let reply = race.reply(BuiltIn::Master).expect("some code is possible");
    let (codes, theirs) = (own.codes().len(), rival.position.codes().len());
    let won = if own.is_possible(reply.guess) { theirs } else { 0 };
    let rest = own.split(reply.guess).into_iter().map(|next| round(&next, rival, known));
    let tally = rest.fold(Tally { won, ..Tally::default() }, Tally::add);
    let is_unproven = !reply.is_proven && !own.rows().is_empty();
    Tally { unproven: if is_unproven { codes * theirs } else { tally.unproven }, ..tally }
}

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Query::parse(&std::env::args().nth(1).unwrap_or_default()).rules()?;
    let start = Position::start(rules)?.with_guess_limit();
    let rival = Line::of(start.clone());
    let first = Tally { drawn: rival.can_win.into(), ..Tally::default() };
    let rest = rival.next.par_iter().map_init(Known::new, |known, it| reply(&start, it, known));
    let Tally { won, drawn, unproven } = first + rest.reduce(Tally::default, Tally::add);
    let pairs = start.codes().len().pow(2);
    let percent = |part: usize| 100.0 * part as f64 / pairs as f64;
    println!("{pairs} pairs: {won} won, {drawn} drawn, {} lost", pairs - won - drawn);
    println!("{:.3}% of the points", percent(won) + percent(drawn) / 2.0);
    println!("{:.2}% of the duels have an unproven move after the opening", percent(unproven));
    Ok(())
}

//! Plays a strategy against every secret at once, deciding once per position.

use std::rc::Rc;

use super::{
    Position, next_move,
    search::{Search, Work},
    table::Table,
};
use crate::{rules::Code, strategy::Strategy};

/// Hears how many codes are done, and out of how many.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize);

/// A proof scores every code against every other and keeps the results.
pub const MOST_CODES_TO_PROVE: usize = 10_000;

/// How a strategy fares against every secret, with no guess limit.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evaluation {
    /// How many secrets it finds in 1, 2, ... guesses.
    pub histogram: Vec<usize>,
}

impl Evaluation {
    pub fn codes(&self) -> usize {
        self.histogram.iter().sum()
    }

    pub fn total(&self) -> usize {
        self.histogram.iter().zip(1..).map(|(games, guesses)| games * guesses).sum()
    }

    pub fn worst(&self) -> usize {
        self.histogram.len()
    }
}

pub fn evaluate(strategy: Strategy, start: &Position, progress: Progress) -> Evaluation {
    play_out(start, progress, &mut |position| next_move(strategy, position).map(|it| it.guess))
}

/// Finds an optimal strategy by exact search alone. `None` if the game is too large for that.
pub fn prove(start: &Position, progress: Progress) -> Option<Evaluation> {
    let mut search = unlimited_search(start)?;
    search.progress = Some(progress);
    Some(play_out(start, &mut |_, _| {}, &mut |position| Some(search.best(position).ok()?.0)))
}

pub(super) fn unlimited_search<'a>(start: &Position) -> Option<Search<'a>> {
    if start.codes().len() > MOST_CODES_TO_PROVE {
        return None;
    }
    let table = Table::new(start, start.guesses())?;
    Some(Search::new(start, Rc::new(table), None, Work::MAX))
}

fn play_out(
    start: &Position,
    progress: Progress,
    choose: &mut dyn FnMut(&Position) -> Option<Code>,
) -> Evaluation {
    let (mut histogram, mut found) = (Vec::new(), 0);
    let mut open = vec![start.clone()];
    while let Some(position) = open.pop() {
        let Some(guess) = choose(&position) else { continue };
        if position.is_possible(guess) {
            let turn = position.rows().len() - start.rows().len();
            histogram.resize(histogram.len().max(turn + 1), 0);
            histogram[turn] += 1;
            found += 1;
            progress(found, start.codes().len());
        }
        open.extend(position.split(guess));
    }
    Evaluation { histogram }
}

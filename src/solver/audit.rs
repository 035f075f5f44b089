//! Sums up the games of a player that is not ours, and finds where it loses most.

use std::{cmp::Reverse, sync::Arc};

use rustc_hash::FxHashMap;

use super::{
    Evaluation, Position, Rater, book::Book, budget::Work, class_table::ClassTable, machine,
    search::Search,
};
use crate::rules::{Code, Row};

/// Later turns are too rare, one by one, to be among the worst.
const TURNS_KEPT: usize = 8;
/// How many of the most played guesses are rated.
const GUESSES_RATED: usize = 120;
const WORK_PER_GUESS: Work = 600_000_000;

pub struct Audit {
    start: Position,
    evaluation: Evaluation,
    /// In how many games a guess followed some rows. The player need not always play alike.
    plays: FxHashMap<(Vec<Row>, Code), usize>,
}

/// A guess that is worse than another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leak {
    pub rows: Vec<Row>,
    pub codes: usize,
    pub guess: Code,
    pub better: Code,
    /// What it adds to the total, over the games that had it, even with the best play afterwards.
    pub loss: usize,
    pub is_exact: bool,
}

impl Audit {
    pub fn new(start: &Position) -> Self {
        Self {
            start: start.clone(),
            evaluation: Evaluation::default(),
            plays: FxHashMap::default(),
        }
    }

    /// Takes the rows of a game, the winning one included.
    pub fn add(&mut self, rows: &[Row]) {
        self.evaluation.add_game(rows.len());
        for (turn, row) in rows.iter().enumerate().take(TURNS_KEPT) {
            *self.plays.entry((rows[..turn].to_vec(), row.guess)).or_default() += 1;
        }
    }

    pub fn evaluation(&self) -> &Evaluation {
        &self.evaluation
    }

    /// The least total there is, if a book has it or a few seconds' search proves it.
    pub fn optimum(&self) -> Option<usize> {
        const MOST_CODES: usize = 3200;
        const WORK: Work = 3_000_000_000;
        let start = &self.start;
        let booked = Book::of(start.rules())
            .filter(|book| book.is_proven)
            .and_then(|book| book.look_up(start));
        let searched = || {
            let table = (start.codes().len() <= MOST_CODES)
                .then(|| ClassTable::new(start, start.guesses()))??;
            Search::new(start, Arc::new(table), None, WORK).best(start).ok()
        };
        Some(booked.or_else(searched)?.1 as usize)
    }

    /// The worst first.
    pub fn leaks(&self, most: usize) -> Vec<Leak> {
        let mut plays: Vec<_> = self.plays.iter().collect();
        plays.sort_unstable_by_key(|&(play, games)| (Reverse(games), play));
        plays.truncate(GUESSES_RATED);
        let rate = |&(&(ref rows, guess), &games): &(&(Vec<Row>, Code), &usize)| {
            let position = self.start.after(rows);
            let rating =
                Rater::with_work(position.rules(), WORK_PER_GUESS).rate(&position, Some(guess));
            let codes = position.codes().len();
            let loss = ((rating.total - rating.best_total) as usize * games + codes / 2) / codes;
            Leak {
                rows: rows.clone(),
                codes,
                guess,
                better: rating.best_guess,
                loss,
                is_exact: rating.exact,
            }
        };
        let mut leaks = machine::map(&plays, rate);
        leaks.retain(|leak| leak.loss > 0 && leak.better != leak.guess);
        leaks.sort_by_key(|leak| Reverse(leak.loss));
        leaks.truncate(most);
        leaks
    }
}

//! Master: a book where there is one, an exact search where that is quick, a narrow search where
//! that is, and otherwise a look one clue ahead.

use std::sync::Arc;

use super::{
    Position, book::Book, budget::Work, class_table::ClassTable, search::Search,
    shortlist::shortlist,
};
use crate::rules::{ClueKind, Code, Rules};

/// How much work Master puts into one position.
#[derive(Clone, Copy)]
pub struct Effort {
    /// For each of the exact search and the narrow one.
    pub search: Work,
    /// Codes scored in ranking the guesses.
    pub ranking: usize,
    /// The most guesses times codes in a table.
    pub table: usize,
    /// Beyond this many codes, a guess is not played out to see whether the limit binds, unless the
    /// end is near.
    pub play_out: usize,
}

impl Effort {
    pub fn of(rules: Rules) -> Self {
        let (search, ranking, table) = match Book::of(rules) {
            // Classic is small enough to solve from any position at all.
            Some(_) if rules.code_count() == Rules::CLASSIC.code_count() => {
                (Work::MAX, 20_000_000, usize::MAX)
            }
            Some(book) if book.is_proven => (60_000_000, 12_000_000, 3_000_000),
            Some(_) => (40_000_000, 12_000_000, 1_500_000),
            None => (300_000_000, 60_000_000, 4_000_000),
        };
        Self { search, ranking, table, play_out: 40_000 }
    }

    /// No more of anything than either allows.
    pub fn least(self, other: Self) -> Self {
        Self {
            search: self.search.min(other.search),
            ranking: self.ranking.min(other.ranking),
            table: self.table.min(other.table),
            play_out: self.play_out.min(other.play_out),
        }
    }
}

/// How many of the best-ranked guesses a narrow search chooses among.
pub const SHORTLIST: usize = 1000;

/// The guess, and whether it is proven optimal.
pub fn choose(position: &Position) -> (Code, bool) {
    if let Some(guess) = separating_code(position) {
        return (guess, true);
    }
    if let Some(book) = Book::of(position.rules())
        && let Some((guess, _)) = book.look_up(position)
    {
        return (guess, book.is_proven);
    }
    let effort = Effort::of(position.rules());
    if let Some(Ok((guess, _))) = exact_search(position, effort).map(|it| it.best(position)) {
        return (guess, true);
    }
    let ranked = shortlist(position, SHORTLIST, effort.ranking);
    let mut guess = ranked[0];
    if let Some(table) = narrow_table(position, ranked, effort) {
        let mut work = effort.search;
        for width in [2, 4, 8] {
            let search = Search::new(position, Arc::clone(&table), Some(width), work);
            let Ok((better, _)) = search.best(position) else { break };
            (guess, work) = (better, search.budget.left());
        }
    }
    (guess, false)
}

/// A search of every guess, unless its table alone would be too much work.
pub fn exact_search(position: &Position, effort: Effort) -> Option<Search> {
    Some(Search::new(position, exact_table(position, effort)?, None, effort.search))
}

pub fn exact_table(position: &Position, effort: Effort) -> Option<Arc<ClassTable>> {
    affordable_table(position, position.guesses(), effort)
}

/// A table of the possible codes and the given guesses.
pub fn narrow_table(
    position: &Position,
    mut guesses: Vec<Code>,
    effort: Effort,
) -> Option<Arc<ClassTable>> {
    guesses.extend(position.codes().iter().take(effort.table.isqrt() + 1));
    guesses.sort_unstable();
    guesses.dedup();
    affordable_table(position, &guesses, effort)
}

fn affordable_table(
    position: &Position,
    guesses: &[Code],
    effort: Effort,
) -> Option<Arc<ClassTable>> {
    /// What it costs to add a guess to a table at all, in codes.
    const COST_OF_A_GUESS: usize = 12;
    let (rules, codes) = (position.rules(), position.codes().len());
    // A table takes a byte per eight classes, and `places` clues make many.
    let bulk = if rules.clues() == ClueKind::Places {
        rules.clue_ids().min(codes).div_ceil(64)
    } else {
        1
    };
    let size = guesses.len().saturating_mul((codes + COST_OF_A_GUESS) * bulk);
    (size <= effort.table).then(|| ClassTable::new(position, guesses).map(Arc::new))?
}

/// A possible code that tells all the others apart: no guess can do better.
pub fn separating_code(position: &Position) -> Option<Code> {
    let codes = position.codes();
    if codes.len() > position.rules().clue_ids().min(64) {
        return None;
    }
    let (columns, mut ids) = (position.columns(), Vec::new());
    codes.iter().copied().find(|&guess| {
        columns.score(guess, &mut ids);
        (1..ids.len()).all(|index| !ids[..index].contains(&ids[index]))
    })
}

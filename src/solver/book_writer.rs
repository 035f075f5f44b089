//! The searches that write the opening books.

use std::sync::Arc;

use super::{
    BuiltIn, Position, Proof, Tree, USUAL_MEMORY, book::Book, budget::Work,
    class_table::ClassTable, machine, search::Search, shortlist::shortlist,
};
use crate::rules::Code;

/// A book leaves out positions of up to this many codes, which Master can solve as it plays.
const LARGEST_LEFT_OUT: usize = 24;
/// Where no proof is in reach, so many openings are played out.
const OPENINGS: usize = 2;
/// Beyond this many codes, even a narrow search takes too long.
const LARGEST_TO_SEARCH: usize = 1700;
const ALL_GUESSES: usize = usize::MAX / 2;

/// Writes a game's book afresh, or gives `None` if it has none.
pub fn write_book(start: &Position) -> Option<String> {
    let tree = match Book::of(start.rules())?.is_proven {
        true => Proof::new(start, None, USUAL_MEMORY).run()?,
        false => {
            let plans = shortlist(start, OPENINGS, ALL_GUESSES)
                .into_iter()
                .filter_map(|it| follow(start, it));
            plans.min_by_key(|tree| tree.evaluation().total())?
        }
    };
    Some(lines(&tree, "/"))
}

fn lines(tree: &Tree, path: &str) -> String {
    let evaluation = tree.evaluation();
    if evaluation.codes() <= LARGEST_LEFT_OUT {
        return String::new();
    }
    let following: String =
        tree.then.iter().map(|(clue, next)| lines(next, &format!("{path}{clue}/"))).collect();
    format!("{path} {} {}\n{following}", tree.guess, evaluation.total())
}

/// Each position gets a search of its own, and the smaller it is, the more guesses that can have. It
/// ends in Master's own play, so that the book's totals are those of a replay.
fn plan(position: &Position) -> Option<Tree> {
    let (guess, _) = match position.codes().len() {
        ..=LARGEST_LEFT_OUT => return Tree::of(BuiltIn::Master, position, &|| ()),
        size if size <= 300 => narrow_search(position, ALL_GUESSES, 60),
        size if size <= LARGEST_TO_SEARCH => narrow_search(position, 6000, 100),
        _ => best_of(position, 16),
    }?;
    follow(position, guess)
}

fn follow(position: &Position, guess: Code) -> Option<Tree> {
    let classes = position.split(guess);
    Tree::join(position, guess, &classes, machine::map(&classes, plan))
}

/// Of so many promising guesses, the best by a quick search of its classes, and its total.
fn best_of(position: &Position, tries: usize) -> Option<(Code, u32)> {
    let quick = |next: &Position| match next.codes().len() {
        ..=LARGEST_TO_SEARCH => narrow_search(next, 8000, 6),
        _ => best_of(next, 3),
    };
    let total = |&guess: &Code| {
        let rest: Option<u32> = position.split(guess).iter().map(|next| Some(quick(next)?.1)).sum();
        Some((guess, position.codes().len() as u32 + rest?))
    };
    let totals = machine::map(&shortlist(position, tries, ALL_GUESSES), total);
    totals.into_iter().flatten().min_by_key(|&(_, total)| total)
}

/// Chooses among a pool of the most promising guesses, and tries `width` of them in each position.
fn narrow_search(position: &Position, pool: usize, width: usize) -> Option<(Code, u32)> {
    let mut pool = shortlist(position, pool, ALL_GUESSES);
    pool.sort_unstable();
    let table = Arc::new(ClassTable::new(position, &pool)?);
    Search::new(position, table, Some(width), Work::MAX).best(position).ok()
}

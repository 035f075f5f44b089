//! The searches that write the opening books.

use std::{fmt::Write, rc::Rc};

use super::{
    Position, Progress,
    book::Book,
    class_table::ClassTable,
    proof::unlimited_search,
    search::{Search, Work},
    shortlist::shortlist,
};
use crate::rules::Code;

/// A book leaves out positions of up to this many codes, which Master can solve as it plays.
const LARGEST_LEFT_OUT: usize = 24;

/// The part of a book for one position and those that follow from it.
struct Chapter {
    total: u32,
    lines: String,
}

/// Writes the book for a preset afresh, or gives `None` for other rules.
pub fn write_book(start: &Position, progress: Progress) -> Option<String> {
    if !Book::of(start.rules())?.is_proven {
        return Some(plan(start, progress)?.lines);
    }
    let mut search = unlimited_search(start)?;
    search.progress = Some(progress);
    Some(transcribe(start, &mut search)?.lines)
}

/// Writes down what a search finds.
fn transcribe(position: &Position, search: &mut Search) -> Option<Chapter> {
    let (guess, total) = search.best(position).ok()?;
    if position.codes().len() <= LARGEST_LEFT_OUT {
        return Some(Chapter { total, lines: String::new() });
    }
    chapter(position, guess, &mut |next| transcribe(next, search))
}

/// Where no proof is in reach: tries a few promising guesses to the end, and keeps the best.
fn plan(position: &Position, progress: Progress) -> Option<Chapter> {
    const LARGEST_TO_SEARCH: usize = 1200;
    const SHORTLIST: usize = 3000;
    const SEARCH_WIDTH: usize = 20;
    const ALL_GUESSES: usize = usize::MAX / 2;

    let size = position.codes().len();
    if size <= LARGEST_TO_SEARCH {
        let mut pool = shortlist(position, SHORTLIST, ALL_GUESSES);
        pool.sort_unstable();
        let table = Rc::new(ClassTable::new(position, &pool)?);
        return transcribe(
            position,
            &mut Search::new(position, table, Some(SEARCH_WIDTH), Work::MAX),
        );
    }
    let tries = if position.rows().is_empty() { 2 } else { 12 };
    let chapters = shortlist(position, tries, ALL_GUESSES).into_iter().map(|guess| {
        let mut done = 0;
        chapter(position, guess, &mut |next| {
            progress(done, size);
            done += next.codes().len();
            plan(next, &mut |_, _| {})
        })
    });
    chapters.flatten().min_by_key(|chapter| chapter.total)
}

fn chapter(
    position: &Position,
    guess: Code,
    follow: &mut dyn FnMut(&Position) -> Option<Chapter>,
) -> Option<Chapter> {
    let (mut total, mut following) = (position.codes().len() as u32, String::new());
    for next in position.split(guess) {
        let chapter = follow(&next)?;
        total += chapter.total;
        following += &chapter.lines;
    }
    let mut lines = "/".to_owned();
    position.rows().iter().try_for_each(|row| write!(lines, "{}/", row.clue)).ok()?;
    write!(lines, " {guess} {total}\n{following}").ok()?;
    Some(Chapter { total, lines })
}

//! The optimal strategy, by exact search alone.

use std::rc::Rc;

use super::{
    Evaluation, Position, Progress,
    class_table::ClassTable,
    evaluate,
    search::{Search, Work},
};
use crate::rules::{Task, TooLarge};

/// Finds an optimal strategy with no book.
pub fn prove(start: &Position, progress: Progress) -> Result<Evaluation, TooLarge> {
    let too_large = TooLarge { task: Task::Proof, codes: start.codes().len() };
    let mut search = unlimited_search(start).ok_or(too_large)?;
    search.progress = Some(progress);
    let mut optimal = |position: &Position| Some(search.best(position).ok()?.0);
    evaluate(&mut optimal, start).map_err(|_| too_large)
}

pub(super) fn unlimited_search<'a>(start: &Position) -> Option<Search<'a>> {
    if start.codes().len() > Task::Proof.most_codes() {
        return None;
    }
    let table = ClassTable::new(start, start.guesses())?;
    Some(Search::new(start, Rc::new(table), None, Work::MAX))
}

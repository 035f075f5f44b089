//! Compares a guess with the best one: exactly where the work allows, and otherwise by estimate.

use super::{
    Position,
    book::Book,
    bounds::Limit,
    estimate::{Estimator, ONE},
    master::{Effort, SHORTLIST, exact_search, narrow_table, separating_code},
    search::{Search, Work},
    shortlist::shortlist,
};
use crate::rules::{Code, Rules};

#[derive(Clone, Copy)]
pub struct Rating {
    pub total: u32,
    pub best_total: u32,
    pub best_guess: Code,
    pub exact: bool,
}

/// Rates the guesses of one game out of one budget, so that a long game cannot take long.
pub struct Rater {
    effort: Effort,
    work_left: Work,
}

impl Rater {
    pub fn new(rules: Rules) -> Self {
        Self::with_work(rules, 2_000_000_000)
    }

    pub fn with_work(rules: Rules, work: Work) -> Self {
        let effort = Effort::of(rules);
        let table = effort.table.max(12_000_000);
        Self { effort: Effort { table, ..effort }, work_left: effort.search.max(work) }
    }

    /// Rates a guess, or with `None` just the position. Some code must be possible.
    pub fn rate(&mut self, position: &Position, played: Option<Code>) -> Rating {
        let book = Book::of(position.rules());
        let is_proven = book.is_some_and(|book| book.is_proven);
        let booked = book.and_then(|book| book.look_up(position));
        if let Some((best_guess, total)) = booked
            && played.is_none_or(|played| book.is_some_and(|book| book.plays(position, played)))
        {
            return Rating { total, best_total: total, best_guess, exact: is_proven };
        }
        separable(position, played)
            .or_else(|| self.exactly(position, played, booked.filter(|_| is_proven)))
            .unwrap_or_else(|| self.roughly(position, played, booked))
    }

    fn exactly(
        &mut self,
        position: &Position,
        played: Option<Code>,
        best: Option<(Code, u32)>,
    ) -> Option<Rating> {
        let mut search = exact_search(position, self.effort)?;
        let rating = self.run(&mut search, 3, position, played, best)?;
        Some(Rating { exact: true, ..rating })
    }

    /// Both guesses are judged by one method, so that its errors mostly cancel in the difference.
    fn roughly(
        &mut self,
        position: &Position,
        played: Option<Code>,
        booked: Option<(Code, u32)>,
    ) -> Rating {
        let ranked = shortlist(position, SHORTLIST, self.effort.ranking);
        let favorite = booked.map_or(ranked[0], |(guess, _)| guess);
        let searched = narrow_table(position, ranked, self.effort).and_then(|table| {
            self.run(&mut Search::new(position, table, Some(2), 0), 4, position, played, None)
        });
        let rough = searched.unwrap_or_else(|| {
            let estimator = Estimator::new(position.rules(), 0);
            let total = |guess| {
                let rest: u64 =
                    position.split(guess).iter().map(|it| estimator.total(it.codes().len())).sum();
                position.codes().len() as u32 + (rest / ONE) as u32
            };
            Rating {
                total: total(played.unwrap_or(favorite)),
                best_total: total(favorite),
                best_guess: favorite,
                exact: false,
            }
        });
        // No guess costs more than a whole turn, which is what one that splits nothing costs.
        let size = position.codes().len();
        let is_idle =
            |guess| position.split(guess).first().is_some_and(|it| it.codes().len() == size);
        let excess = match played.is_some_and(is_idle) {
            true => size as u32,
            false => rough.total.saturating_sub(rough.best_total).min(size as u32),
        };
        let (best_guess, best_total) =
            booked.unwrap_or((rough.best_guess, rough.best_total.min(rough.total)));
        Rating { total: best_total + excess, best_total, best_guess, exact: false }
    }

    /// Runs a search on one part in `parts` of the work that is left.
    fn run(
        &mut self,
        search: &mut Search,
        parts: Work,
        position: &Position,
        played: Option<Code>,
        best: Option<(Code, u32)>,
    ) -> Option<Rating> {
        let granted = self.work_left / parts;
        search.grant(granted);
        let rating =
            best.or_else(|| search.best(position).ok()).and_then(|(best_guess, best_total)| {
                let total = played
                    .map_or(Ok(best_total), |played| search.total_of(position, played, Limit::NONE))
                    .ok()?;
                Some(Rating { total, best_total, best_guess, exact: false })
            });
        self.work_left -= granted - search.work_left();
        rating
    }
}

/// Where a possible code tells all the others apart, no search is needed: that code also tells
/// apart whatever another guess leaves.
fn separable(position: &Position, played: Option<Code>) -> Option<Rating> {
    // In hard mode the separating code may no longer be allowed.
    if position.is_hard() && position.codes().len() > 3 {
        return None;
    }
    let best_guess = separating_code(position)?;
    let least = |position: &Position| {
        2 * position.codes().len() as u32 - u32::from(separating_code(position).is_some())
    };
    let rest: u32 = position.split(played.unwrap_or(best_guess)).iter().map(least).sum();
    let total = position.codes().len() as u32 + rest;
    Some(Rating { total, best_total: least(position), best_guess, exact: true })
}

//! Compares a guess with the best one: exactly where the work allows, and otherwise by estimate.

use std::sync::Arc;

use super::{
    Position,
    book::Book,
    bounds::Limit,
    budget::Work,
    chase::{Chase, Par},
    estimate::{Estimator, ONE},
    limited::Stakes,
    master::{Effort, SHORTLIST, exact_search, narrow_table, separating_code},
    memory::Memory,
    search::Search,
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
    /// What the exact searches have found. The next turn's codes are a class of this one's.
    memory: Arc<Memory>,
    study: Study,
    chase: Chase,
}

/// What has been worked out for one set of codes. It serves every guess that is rated there, and
/// the next turn too if a guess tells nothing.
#[derive(Default)]
struct Study {
    codes: usize,
    /// Each is `Some(None)` once it has proved too much work.
    exact: Option<Option<Searched>>,
    narrow: Option<Option<Searched>>,
    ranked: Vec<Code>,
}

/// A search, and the best guess and total once they are known.
struct Searched {
    search: Search,
    best: Option<(Code, u32)>,
}

impl Rater {
    pub fn new(rules: Rules) -> Self {
        // A larger game's table outgrows the processor's cache, which makes all work slower.
        let is_small = rules.code_count() <= Rules::BULLS.code_count();
        Self::with_work(rules, if is_small { 1_000_000_000 } else { 200_000_000 })
    }

    pub fn with_work(rules: Rules, work: Work) -> Self {
        let effort = Effort::of(rules);
        let table = effort.table.max(12_000_000);
        Self::with_effort(Effort { table, ..effort }, effort.search.max(work))
    }

    /// One that gives up on a search before anyone could notice the wait.
    #[cfg(feature = "app")]
    pub fn hasty() -> Self {
        Self::with_effort(
            Effort { search: 2_000_000, ranking: 1_000_000, table: 400_000, play_out: 500 },
            20_000_000,
        )
    }

    fn with_effort(effort: Effort, work_left: Work) -> Self {
        Self {
            effort,
            work_left,
            memory: Arc::new(Memory::new(usize::MAX)),
            study: Study::default(),
            chase: Chase::new(effort.ranking),
        }
    }

    /// How a guess fares within the guess limit. `favorite` is the best guess with none.
    pub fn stakes(&self, position: &Position, guess: Code, favorite: Code) -> Option<Stakes> {
        let effort = self.effort.least(Effort::of(position.rules()));
        // A devious codemaker leaves nothing to chance.
        (!position.is_devious()).then(|| Stakes::for_effort(position, guess, favorite, effort))?
    }

    /// What weighs guesses in a race, unless that is too much work.
    #[cfg(feature = "app")]
    pub fn scales(&self, race: &super::Race) -> Option<super::Scales> {
        race.scales(self.effort)
    }

    /// The par of a position against a devious codemaker.
    pub fn par(&mut self, position: &Position) -> Par {
        self.chase.par(position, &mut self.work_left)
    }

    /// The code that looks best, one clue ahead, of those that are possible.
    #[cfg(feature = "app")]
    pub fn promising_code(&self, position: &Position) -> Code {
        shortlist(&position.only_fitting(), 1, self.effort.ranking / 4)[0]
    }

    /// Rates a guess, or with `None` just the position. Some code must be possible, and the
    /// position must follow from the one before.
    pub fn rate(&mut self, position: &Position, played: Option<Code>) -> Rating {
        if position.is_devious() {
            return self.against_devious(position, played);
        }
        if self.study.codes != position.codes().len() {
            self.study = Study { codes: position.codes().len(), ..Study::default() };
        }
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

    /// Whichever code it ends on, the game takes as long.
    fn against_devious(&mut self, position: &Position, played: Option<Code>) -> Rating {
        let (best, codes) = (self.par(position), position.codes().len() as u32);
        let own = match played.filter(|&it| it != best.guess) {
            None => best,
            Some(guess) => {
                let rest = self.par(&position.dodged(guess));
                Par { guesses: rest.guesses + 1, guess, ..rest }
            }
        };
        Rating {
            total: own.guesses as u32 * codes,
            best_total: own.guesses.min(best.guesses) as u32 * codes,
            best_guess: best.guess,
            exact: best.is_exact && own.is_exact,
        }
    }

    fn exactly(
        &mut self,
        position: &Position,
        played: Option<Code>,
        best: Option<(Code, u32)>,
    ) -> Option<Rating> {
        let searched = self.study.exact.get_or_insert_with(|| {
            let search = exact_search(position, self.effort)?.sharing(Arc::clone(&self.memory));
            Some(Searched { search, best })
        });
        let rating = Searched::rate(searched, &mut self.work_left, 3, position, played)?;
        Some(Rating { exact: true, ..rating })
    }

    /// Both guesses are judged by one method, so that its errors mostly cancel in the difference.
    fn roughly(
        &mut self,
        position: &Position,
        played: Option<Code>,
        booked: Option<(Code, u32)>,
    ) -> Rating {
        let Study { narrow, ranked, .. } = &mut self.study;
        let searched = narrow.get_or_insert_with(|| {
            *ranked = shortlist(position, SHORTLIST, self.effort.ranking);
            let table = narrow_table(position, ranked.clone(), self.effort)?;
            Some(Searched { search: Search::new(position, table, Some(2), 0), best: None })
        });
        let searched = Searched::rate(searched, &mut self.work_left, 4, position, played);
        let favorite = booked.map_or(ranked[0], |(guess, _)| guess);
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
        let excess = match played.is_some_and(|it| is_idle(position, it)) {
            true => size as u32,
            false => rough.total.saturating_sub(rough.best_total).min(size as u32),
        };
        let (best_guess, best_total) =
            booked.unwrap_or((rough.best_guess, rough.best_total.min(rough.total)));
        Rating { total: best_total + excess, best_total, best_guess, exact: false }
    }
}

impl Searched {
    /// Searches on one part in `parts` of the work that is left. A search that runs out is dropped.
    fn rate(
        searched: &mut Option<Self>,
        work_left: &mut Work,
        parts: Work,
        position: &Position,
        played: Option<Code>,
    ) -> Option<Rating> {
        let (Self { search, best }, granted) = (searched.as_mut()?, *work_left / parts);
        search.budget.set(granted);
        *best = best.or_else(|| search.best(position).ok());
        let rating = best.and_then(|(best_guess, best_total)| {
            let total = match played.filter(|&it| it != best_guess) {
                None => best_total,
                Some(played) if is_idle(position, played) => {
                    best_total + position.codes().len() as u32
                }
                Some(played) => search.total_of(position, played, Limit::NONE).ok()?,
            };
            Some(Rating { total, best_total, best_guess, exact: false })
        });
        *work_left -= granted - search.budget.left();
        searched.take_if(|_| rating.is_none());
        rating
    }
}

/// Whether every possible code gives a guess the same clue, short of a win.
fn is_idle(position: &Position, guess: Code) -> bool {
    let ids = position.clue_ids(guess);
    !position.is_possible(guess) && ids.iter().all(|&id| id == ids[0])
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

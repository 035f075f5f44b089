//! Playing for the most points in a duel, where a win is 1 and a draw a half.

mod pace;
mod reply;
mod search;

use super::{
    Position,
    budget::Work,
    master::{Effort, SHORTLIST, exact_table, narrow_table},
    shortlist::shortlist,
};
use crate::rules::{Code, Row};
use pace::Pace;
pub use reply::{Motive, Reply};
use search::Search;

/// What is put into one turn of a race, whatever the rules.
const EFFORT: Effort =
    Effort { search: 60_000_000, ranking: 12_000_000, table: 6_000_000, play_out: 0 };

/// A search seldom ends with less work than this for each pair of secrets, so it is not begun.
const WORK_PER_PAIR: Work = 2000;

/// A duel, as the side to move sees it. Each side knows both sides' rows, and neither secret counts.
#[derive(Clone, Debug)]
pub struct Race {
    pub own: Position,
    /// It has a row more if the other side moves first in each round.
    pub rival: Position,
}

/// The points that a guess can expect, beside those of the best. All are summed in halves over every
/// pair of secrets that is still possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Odds {
    pub own: u32,
    pub best: u32,
    /// After a guess that tells nothing.
    pub idle: u32,
    /// For a sure win.
    pub all: u32,
    /// It is the guess itself if none does better.
    pub best_guess: Code,
    /// Otherwise a guess that was not tried may do better.
    pub is_exact: bool,
}

/// Weighs the guesses of one turn of a race.
pub struct Scales {
    own: Position,
    search: Search,
    has_every_guess: bool,
    work: Work,
    pairs: u32,
}

impl Odds {
    /// Whether the race is open enough for a turn to matter.
    pub fn is_at_stake(&self) -> bool {
        self.idle < self.best
    }
}

impl Race {
    /// As the side that moves first saw it in a position, given all the other side's rows. `None`
    /// if the other side had yet to move, or had ended the duel.
    pub fn leading(own: &Position, rival: &[Row]) -> Option<Self> {
        let rival = own.restart().after(rival.get(..own.rows().len())?);
        (!rival.is_cracked()).then(|| Self { own: own.clone(), rival })
    }

    /// How a guess fares, unless that is too much work to find out.
    pub fn odds(&self, guess: Code) -> Option<Odds> {
        self.scales(EFFORT)?.odds(guess)
    }

    /// With no more than this effort.
    pub(crate) fn scales(&self, effort: Effort) -> Option<Scales> {
        let (Self { own, rival }, effort) = (self, effort.least(EFFORT));
        let pairs = own.codes().len().saturating_mul(rival.codes().len());
        (pairs as Work <= effort.search / WORK_PER_PAIR).then_some(())?;
        let exact = exact_table(own, effort);
        let has_every_guess = exact.is_some();
        let table = exact
            .or_else(|| narrow_table(own, shortlist(own, SHORTLIST, effort.ranking), effort))?;
        let we_move_first = own.rows().len() == rival.rows().len();
        let pace = Pace::of(rival, we_move_first, own.guesses_left().unwrap_or(usize::MAX))?;
        let search = Search::new(own.rules(), table, pace);
        Some(Scales {
            own: own.clone(),
            search,
            has_every_guess,
            work: effort.search,
            pairs: pairs as u32,
        })
    }
}

impl Scales {
    pub fn odds(&self, guess: Code) -> Option<Odds> {
        let (search, position) = (&self.search, &self.own);
        search.budget.set(self.work);
        let idle = search.shortfall_after(std::slice::from_ref(position)).ok()?;
        let own = search.shortfall_after(&position.split(guess)).ok()?;
        let mut best = (guess, own);
        let is_whole = search.improve(position, &mut best).is_ok();
        let points = |shortfall| search.now().hit * position.codes().len() as u32 - shortfall;
        Some(Odds {
            own: points(own),
            best: points(best.1),
            idle: points(idle),
            all: 2 * self.pairs,
            best_guess: best.0,
            is_exact: is_whole && self.has_every_guess,
        })
    }
}

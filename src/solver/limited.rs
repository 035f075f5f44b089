//! Where the guesses may run out, a guess is judged first by how many codes it wins, and then by
//! its total, in which a lost game counts the guesses that it had.

use super::{
    Position,
    book::Book,
    bounds::Limit,
    master::{Effort, SHORTLIST, exact_search, narrow_table},
    search::Search,
    shortlist::shortlist,
};
use crate::rules::{Code, Rules};

/// Up to this many codes, a search is quick enough to run whenever the limit is near.
const FEW: usize = 150;
/// With more turns left, plain play is too rough a judge to overrule the totals.
const MOST_TURNS_TO_TRUST: usize = 3;
/// The most work for one search, where a game's own effort has no bound.
const MOST_WORK: u64 = 1_000_000_000;

/// How a guess fares within the limit, with the best play afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Outlook {
    pub guess: Code,
    /// How many of the possible codes it finds in time.
    pub wins: usize,
    pub total: u32,
}

/// A guess beside the best one within the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Stakes {
    pub guesses_left: usize,
    pub codes: usize,
    pub own: Outlook,
    /// It is `own` if no guess does better.
    pub best: Outlook,
    /// Otherwise the wins are what some way of playing reaches, and better play may reach more.
    pub is_exact: bool,
}

impl Stakes {
    /// `None` if the limit is too far off to matter. `favorite` is the best guess with no limit.
    pub(crate) fn of(position: &Position, guess: Code, favorite: Code) -> Option<Self> {
        Self::for_effort(position, guess, favorite, Effort::of(position.rules()))
    }

    pub(super) fn for_effort(
        position: &Position,
        guess: Code,
        favorite: Code,
        effort: Effort,
    ) -> Option<Self> {
        let (left, codes) = (position.guesses_left()?, position.codes().len());
        if !may_bind(position, left, [guess, favorite], effort) {
            return None;
        }
        let limit = Limit::new(left, codes);
        let effort = Effort { search: effort.search.min(MOST_WORK), ..effort };
        let weigh = |search: Search| {
            let (best, cost) = search.best_within(position, limit).ok()?;
            let own =
                if best == guess { cost } else { search.total_of(position, guess, limit).ok()? };
            let outlook = |guess, cost: u32| {
                let (lost, total) = (cost / limit.penalty, cost % limit.penalty);
                Outlook { guess, wins: codes - lost as usize, total }
            };
            Some([outlook(guess, own), outlook(best, cost)])
        };
        let exact = exact_search(position, effort).and_then(weigh);
        let [own, best] = exact.unwrap_or_else(|| {
            let ranked = shortlist(position, SHORTLIST, effort.ranking);
            let table = narrow_table(position, ranked.clone(), effort);
            let searched =
                table.and_then(|it| weigh(Search::new(position, it, Some(2), effort.search)));
            searched.unwrap_or_else(|| played_out(position, left, guess, favorite, &ranked))
        });
        let is_exact = exact.is_some() || left == 1;
        // A small difference between two estimates says nothing.
        let margin = if is_exact { 0 } else { codes / 100 };
        let is_better = best.wins > own.wins + margin
            || (is_exact && best.wins == own.wins && best.total < own.total);
        Some(Self {
            guesses_left: left,
            codes,
            own,
            best: if is_better { best } else { own },
            is_exact,
        })
    }

    pub(crate) fn is_rough(&self) -> bool {
        !self.is_exact && self.guesses_left > MOST_TURNS_TO_TRUST
    }

    /// Whether some code may be lost after the guess.
    pub fn risks_a_loss(&self) -> bool {
        self.own.wins < self.codes
    }
}

fn may_bind(position: &Position, left: usize, guesses: [Code; 2], effort: Effort) -> bool {
    let (rules, codes) = (position.rules(), position.codes());
    // No book needs more than 8 guesses.
    let is_booked = |guess| Book::of(rules).is_some_and(|book| book.plays(position, guess));
    if left > codes.len() || (rules.guesses() >= 10 && guesses.into_iter().all(is_booked)) {
        return false;
    }
    if codes.len() > effort.play_out {
        return left <= 2;
    }
    // If plain play wins every code with turns to spare, so does the best.
    let turns = if codes.len() <= FEW { left - 1 } else { left };
    let guesses = if guesses[0] == guesses[1] { &guesses[..1] } else { &guesses };
    guesses.iter().any(|&guess| play_out(rules, codes, guess, turns).wins < codes.len())
}

/// The guess, and the best of a few promising ones, each followed by plain play.
fn played_out(
    position: &Position,
    left: usize,
    guess: Code,
    favorite: Code,
    ranked: &[Code],
) -> [Outlook; 2] {
    let (rules, codes) = (position.rules(), position.codes());
    let tries = if left <= MOST_TURNS_TO_TRUST { (400_000 / codes.len()).min(24) } else { 0 };
    let rivals = [favorite, codes[0]].into_iter().chain(ranked.iter().copied().take(tries));
    let own = play_out(rules, codes, guess, left);
    let outlooks = rivals.map(|rival| play_out(rules, codes, rival, left));
    [own, outlooks.min_by_key(|it| (codes.len() - it.wins, it.total)).unwrap_or(own)]
}

/// Plays a guess, and after it always a possible code from the middle of those left.
fn play_out(rules: Rules, codes: &[Code], guess: Code, turns: usize) -> Outlook {
    let mut outlook = Outlook { guess, wins: 0, total: 0 };
    if turns == 0 {
        return outlook;
    }
    let mut scored: Vec<_> =
        codes.iter().map(|&code| (rules.score(code, guess).id(), code)).collect();
    scored.sort_by_cached_key(|&(id, _)| id);
    outlook.total = codes.len() as u32;
    for class in scored.chunk_by(|one, other| one.0 == other.0) {
        let class: Vec<_> = class.iter().map(|&(_, code)| code).collect();
        if class == [guess] {
            outlook.wins += 1;
        } else {
            let rest = play_out(rules, &class, class[class.len() * 2 / 5], turns - 1);
            (outlook.wins, outlook.total) = (outlook.wins + rest.wins, outlook.total + rest.total);
        }
    }
    outlook
}

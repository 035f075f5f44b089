//! Rates each guess of a game against the best one, and tells skill from luck.

use std::fmt;

use super::{
    Balance, Turn,
    turn::{cost, loss_within_limit, per_code},
};
#[cfg(feature = "app")]
use super::{Verdict, racing::Racing, remark::Rated};
use crate::{
    rules::{Code, Row},
    solver::{Position, Rater, Rating, limited::Stakes},
};

/// By how many hundredths of a guess one guess must beat another to be called better.
#[cfg(feature = "app")]
const CLEARLY_BETTER: i32 = 5;

/// A guess beside the best one, with no guess limit and, where that makes a difference, within it.
#[derive(Clone, Copy)]
struct Weighed {
    rating: Rating,
    stakes: Option<Stakes>,
    /// Where a race has the last word.
    #[cfg(feature = "app")]
    odds: Option<crate::solver::Odds>,
    /// In hundredths of a guess.
    loss: i32,
}

/// Rates a game's rows one at a time, so that each can be shown as soon as it is known.
pub struct Review {
    position: Position,
    rater: Rater,
    turns: Vec<Turn>,
    #[cfg(feature = "app")]
    racing: Racing,
}

impl Review {
    /// Starts to review a game from a position, which is usually the start.
    pub fn new(position: Position) -> Self {
        Self::by(Rater::new(position.rules()), position)
    }

    fn by(rater: Rater, position: Position) -> Self {
        Self {
            rater,
            position,
            turns: Vec::new(),
            #[cfg(feature = "app")]
            racing: Racing::default(),
        }
    }

    /// The same in a few hundredths of a second, with more estimates.
    #[cfg(feature = "app")]
    pub fn hasty(position: Position) -> Self {
        Self::by(Rater::hasty(), position)
    }

    /// The same, minding the rows of a rival who moves second, if there is one.
    #[cfg(feature = "app")]
    pub fn against(self, rival: Option<&[Row]>) -> Self {
        Self { racing: Racing::against(rival), ..self }
    }

    /// Rates the next row. `None` if no code would give it its clue.
    ///
    /// # Panics
    ///
    /// If the row was made under other rules.
    pub fn rate(&mut self, row: Row) -> Option<Turn> {
        let next = self.position.after(&[row]);
        next.codes().first()?;
        #[cfg(feature = "app")]
        self.racing.reach(&self.position, &self.rater);
        let weighed = self.weigh(row.guess);
        let Weighed { rating, stakes, .. } = weighed;
        let turn = Turn {
            row,
            before: self.position.codes().len(),
            after: next.codes().len(),
            total: rating.total,
            best_total: rating.best_total,
            best_guess: rating.best_guess,
            stakes,
            is_exact: rating.exact,
            loss: weighed.loss,
            #[cfg(feature = "app")]
            odds: weighed.odds,
            #[cfg(feature = "app")]
            comment: self.comment(row, &next, weighed),
        };
        self.position = next;
        self.turns.push(turn.clone());
        Some(turn)
    }

    fn weigh(&mut self, guess: Code) -> Weighed {
        let mut rating = self.rater.rate(&self.position, Some(guess));
        if rating.total == rating.best_total {
            rating.best_guess = guess;
        }
        // The limit makes a difference if a code is at risk, or if avoiding that takes extra guesses.
        let binds = |it: &Stakes| {
            let totals = (it.own.total, it.best.total);
            it.risks_a_loss()
                || (it.is_exact && rating.exact && totals != (rating.total, rating.best_total))
        };
        let cost = cost(rating.total - rating.best_total, self.position.codes().len());
        // Rough chances may find a fault, but must not excuse one.
        let counts = |&it: &Stakes| binds(&it) && !(it.is_rough() && loss_within_limit(it) < cost);
        let stakes = self.rater.stakes(&self.position, guess, rating.best_guess).filter(counts);
        let loss = stakes.map_or(cost, loss_within_limit);
        #[cfg(feature = "app")]
        let (odds, loss) = match self.racing.judge(guess) {
            Some((odds, in_race)) if odds.is_exact || in_race >= loss => (Some(odds), in_race),
            _ => (None, loss),
        };
        Weighed {
            rating,
            stakes,
            #[cfg(feature = "app")]
            odds,
            loss,
        }
    }

    /// A player learns to play a code that fits, so a poor guess is held against one of those.
    #[cfg(feature = "app")]
    fn comment(&mut self, row: Row, after: &Position, own: Weighed) -> super::Comment {
        let best = own.stakes.map_or(own.rating.best_guess, |it| it.best.guess);
        let (best, verdict) = (own.odds.map_or(best, |it| it.best_guess), Verdict::of(own.loss));
        let fitting = match verdict {
            Verdict::Best | Verdict::Good => None,
            _ if self.position.is_possible(best) => Some(best),
            _ => Some(self.rater.promising_code(&self.position))
                .filter(|&it| it != row.guess && self.is_clearly_better(it, own)),
        };
        let (before, Rating { total, best_total, .. }) = (&self.position, own.rating);
        let codes = before.codes().len();
        let is_sound_alone = Verdict::of(cost(total - best_total, codes)) <= Verdict::Good;
        let hurry = self.racing.rival_codes().filter(|_| own.odds.is_some() && is_sound_alone);
        let pars = before.is_devious().then(|| [total, best_total].map(|it| it as usize / codes));
        Rated { before, after, row, verdict, best, fitting, hurry, pars }.comment()
    }

    /// In a race by its points. Otherwise by its total, or else by its chance to win in time.
    #[cfg(feature = "app")]
    fn is_clearly_better(&mut self, code: Code, than: Weighed) -> bool {
        if than.odds.is_some() {
            return self.racing.judge(code).is_some_and(|it| it.1 + CLEARLY_BETTER <= than.loss);
        }
        let (rating, codes) =
            (self.rater.rate(&self.position, Some(code)), self.position.codes().len());
        let [cost, other] = [rating, than.rating].map(|it| cost(it.total - it.best_total, codes));
        cost + CLEARLY_BETTER <= other
            || (than.stakes.is_some() && self.weigh(code).loss + CLEARLY_BETTER <= than.loss)
    }

    /// The optimal average from here, in hundredths of a guess, and whether it is proven.
    #[cfg(feature = "app")]
    pub fn par(&mut self) -> (i32, bool) {
        let rating = self.rater.rate(&self.position, None);
        (per_code(rating.best_total, self.position.codes().len()), rating.exact)
    }

    /// The rows rated so far, summed up. `None` before the first.
    pub fn balance(&mut self) -> Option<Balance> {
        let (first, last) = (self.turns.first()?, self.turns.last()?);
        let rest = (!last.row.clue.is_win()).then(|| self.rater.rate(&self.position, None));
        let owed = rest.map_or(0, |rest| per_code(rest.best_total, last.after));
        let par = |turn: &Turn| per_code(turn.best_total, turn.before);
        // A turn's luck is what was expected to remain after the guess, less what did remain.
        let remained = self.turns[1..].iter().map(par).chain([owed]);
        let luck = self
            .turns
            .iter()
            .zip(remained)
            .map(|(turn, rest)| par(turn) + turn.cost() - 100 - rest);
        Some(Balance {
            taken: 100 * self.turns.len() as i32,
            owed,
            par: par(first),
            cost: self.turns.iter().map(Turn::cost).sum(),
            loss: self.turns.iter().map(|turn| turn.loss).sum(),
            luck: luck.sum(),
            is_exact: self.turns.iter().all(Turn::is_exact) && rest.is_none_or(|rest| rest.exact),
        })
    }
}

impl fmt::Debug for Review {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Review").field("turns", &self.turns).finish_non_exhaustive()
    }
}

/// The largest first, a win included.
pub fn class_sizes(position: &Position, guess: Code) -> Vec<usize> {
    let mut sizes: Vec<_> = position.split(guess).iter().map(|it| it.codes().len()).collect();
    sizes.extend(position.is_possible(guess).then_some(1));
    sizes.sort_unstable();
    sizes.reverse();
    sizes
}

pub fn codes_left_after_each(start: &Position, rows: &[Row]) -> Vec<usize> {
    let mut position = start.clone();
    let step = |&row| {
        position = position.after(&[row]);
        position.codes().len()
    };
    rows.iter().map(step).collect()
}

/// How many codes are left after each of Master's guesses at a secret, or at a devious codemaker.
#[cfg(feature = "app")]
pub fn master_line(start: &Position, secret: Code) -> Vec<usize> {
    let (rules, mut position, mut line) = (start.rules(), start.clone(), Vec::new());
    let mut rater = Rater::new(rules);
    while !position.is_cracked() && line.len() < rules.guesses() {
        position = if position.is_devious() {
            position.dodged(rater.par(&position).guess)
        } else {
            let Some(chosen) = crate::solver::BuiltIn::Master.choose(&position) else { break };
            position.after(&[rules.row(secret, chosen.guess)])
        };
        line.push(position.codes().len());
    }
    line
}

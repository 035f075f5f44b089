//! The codes left, and the best guess.

use super::class_sizes;
use crate::{
    rules::{Code, Row},
    solver::{BuiltIn, Odds, Par, Position, Race, Rater, limited::Stakes},
};

/// Up to this many codes are few enough to list.
pub(super) const FEW: usize = 12;

/// How many codes are left, and which once they are few.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Remaining {
    pub count: usize,
    pub few: Vec<Code>,
}

impl Remaining {
    pub fn new(position: &Position) -> Self {
        let codes = position.codes();
        Self {
            count: codes.len(),
            few: if codes.len() <= FEW { codes.to_vec() } else { Vec::new() },
        }
    }
}

/// The best guess, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Suggestion {
    pub guess: Code,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    OnlyCode,
    /// The guesses may run out, and it has the best chance.
    BestChance(Stakes),
    /// In a duel it has the best odds. The other side has so many codes left.
    Races {
        odds: Odds,
        rival: usize,
        can_win: bool,
    },
    /// Against a devious codemaker, it begins the shortest way, and leaves the `largest` class.
    LimitsDodging {
        par: Par,
        codes: usize,
        largest: usize,
    },
    Splits {
        codes: usize,
        clues: usize,
        largest: usize,
        can_win: bool,
        is_proven: bool,
    },
}

impl Suggestion {
    /// `None` if no code fits the rows.
    pub fn new(position: &Position) -> Option<Self> {
        let codes = position.codes().len();
        if position.is_devious() && codes > 1 {
            let par = Rater::new(position.rules()).par(position);
            let largest = class_sizes(position, par.guess)[0];
            return Some(Self {
                guess: par.guess,
                reason: Reason::LimitsDodging { par, codes, largest },
            });
        }
        let chosen = BuiltIn::Master.next_move(position)?;
        let (sizes, can_win) =
            (class_sizes(position, chosen.guess), position.is_possible(chosen.guess));
        let (clues, largest) = (sizes.len(), sizes[0]);
        let reason = match chosen.stakes.filter(Stakes::risks_a_loss) {
            _ if codes == 1 => Reason::OnlyCode,
            Some(stakes) => Reason::BestChance(stakes),
            None => Reason::Splits { codes, clues, largest, can_win, is_proven: chosen.is_proven },
        };
        Some(Self { guess: chosen.guess, reason })
    }

    /// The same, minding the rows of a rival who moves second, if there is one.
    pub fn against(position: &Position, rival: Option<&[Row]>) -> Option<Self> {
        let alone = Self::new(position)?;
        let raced = || {
            let race =
                Race::leading(position, rival?).filter(|_| alone.reason != Reason::OnlyCode)?;
            let odds = race.odds(alone.guess).filter(Odds::is_at_stake)?;
            let (guess, rival) = (odds.best_guess, race.rival.codes().len());
            let reason = Reason::Races { odds, rival, can_win: position.is_possible(guess) };
            Some(Self { guess, reason })
        };
        raced().or(Some(alone))
    }
}

//! The round that decided a duel.

use super::Ending;
use crate::{coach::codes_left_after_each, rules::Row, solver::Position};

/// With more codes than this, a side is too far from a hit for its lead to decide anything.
const FEW: usize = 12;

/// Rounds count from 0. Each pair has the player's figure, and then the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Decider {
    /// Only one code fit a side's rows, and playing it would have changed the result.
    Missed { round: usize, by_player: bool },
    /// This round left the winner few codes, and at most half of the loser's, as did every later one.
    Lead { round: usize, codes: [usize; 2] },
    /// The last round, which was begun with so many codes.
    Hit { round: usize, codes: [usize; 2], ending: Ending },
}

impl Decider {
    /// From both sides' rows. `None` if the duel was broken off, or nobody came near enough.
    pub fn of(start: &Position, sides: [&[Row]; 2]) -> Option<Self> {
        let rounds = sides[0].len();
        let last = rounds.checked_sub(1).filter(|_| sides[1].len() == rounds)?;
        let cracked = sides.map(|rows| rows[last].clue.is_win());
        (cracked.contains(&true) || rounds == start.rules().guesses()).then_some(())?;
        let (all, left) = (start.codes().len(), sides.map(|it| codes_left_after_each(start, it)));
        let before =
            |round: usize| left.each_ref().map(|it| round.checked_sub(1).map_or(all, |r| it[r]));

        let has_won = |side: usize| cracked[side] && !cracked[1 - side];
        let missed = |round: usize| {
            let is_miss = |&side: &usize| {
                before(round)[side] == 1 && !has_won(side) && !sides[side][round].clue.is_win()
            };
            Some(Self::Missed { round, by_player: (0..2).find(is_miss)? == 0 })
        };
        let lead = || {
            let winner = (0..2).find(|&side| has_won(side))?;
            let leads = |&round: &usize| {
                let codes = before(round + 1);
                codes[winner] <= FEW.min(codes[1 - winner] / 2)
            };
            let round = (0..last).rev().take_while(leads).last()?;
            Some(Self::Lead { round, codes: before(round + 1) })
        };
        let ending = match cracked {
            [true, false] => Ending::Won,
            [false, true] => Ending::Lost,
            _ => Ending::Drawn,
        };
        let hit = Self::Hit { round: last, codes: before(last), ending };
        (0..rounds).find_map(missed).or_else(lead).or(cracked.contains(&true).then_some(hit))
    }

    pub fn round(self) -> usize {
        let (Self::Missed { round, .. } | Self::Lead { round, .. } | Self::Hit { round, .. }) =
            self;
        round
    }
}

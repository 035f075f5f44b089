//! Judges the guesses of a duel by the points that they can expect.

use crate::{
    rules::{Code, Row},
    solver::{Odds, Position, Race, Rater, Scales},
};

/// The other side of a game under review. A game that has none is never judged here.
#[derive(Default)]
pub(super) struct Racing {
    rival: Option<Vec<Row>>,
    /// At the turn being rated: the codes that the other side had left, and what weighs guesses.
    turn: Option<(usize, Scales)>,
}

impl Racing {
    pub fn against(rival: Option<&[Row]>) -> Self {
        Self { rival: rival.map(Vec::from), turn: None }
    }

    /// Moves on to the turn that is open in a position.
    pub fn reach(&mut self, own: &Position, rater: &Rater) {
        let race = self.rival.as_ref().and_then(|rows| Race::leading(own, rows));
        self.turn = race.and_then(|it| Some((it.rival.codes().len(), rater.scales(&it)?)));
    }

    pub fn rival_codes(&self) -> Option<usize> {
        self.turn.as_ref().map(|&(codes, _)| codes)
    }

    /// A guess's odds, and what it gave away, in hundredths of what a wasted turn would have.
    /// `None` where the race is too far off to weigh, or is as good as settled.
    pub fn judge(&self, guess: Code) -> Option<(Odds, i32)> {
        let odds = self.turn.as_ref()?.1.odds(guess).filter(Odds::is_at_stake)?;
        let (lost, turn) = (u64::from(odds.best - odds.own), u64::from(odds.best - odds.idle));
        Some((odds, (100 * lost).div_ceil(turn) as i32))
    }
}

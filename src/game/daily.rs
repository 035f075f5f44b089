//! The daily code.

use chrono::NaiveDate;

use super::{Game, Kind, Moment};
use crate::{
    round::Round,
    rules::{Code, Rules},
    split_mix::SplitMix,
};

/// The code for a date. This must never change.
///
/// The days run through one fixed shuffle of all Classic codes, so none comes twice in 1,296 days.
pub fn daily_code(day: NaiveDate) -> Code {
    const SEED: u64 = u64::from_be_bytes(*b"daily v1");
    let mut codes: Vec<_> = Rules::CLASSIC.codes().collect();
    SplitMix(SEED).shuffle(&mut codes);
    codes[day.to_epoch_days().rem_euclid(codes.len() as i32) as usize]
}

impl Game {
    /// The daily game of a date, unplayed.
    pub fn daily(day: NaiveDate, now: Moment) -> Self {
        let round = Round::new(Rules::CLASSIC, daily_code(day));
        let late = Some(day).filter(|&day| day != now.day());
        Self { kind: Kind::Daily { late }, ..Self::new(round, now, 0) }
    }

    /// The date that a game belongs to.
    pub fn day(&self) -> NaiveDate {
        match self.kind {
            Kind::Daily { late: Some(day) } => day,
            _ => self.began.day(),
        }
    }

    /// Whether it is a daily game that was begun after its date.
    pub fn is_late(&self) -> bool {
        matches!(self.kind, Kind::Daily { late: Some(_) })
    }

    pub fn is_from_another_day(&self, now: Moment) -> bool {
        self.began.day() != now.day()
    }

    /// At midnight a daily game that has no guess yet gives way. Any other stays until it is left.
    pub fn gives_way(&self, now: Moment) -> bool {
        self.is_unplayed() && self.is_from_another_day(now)
    }
}

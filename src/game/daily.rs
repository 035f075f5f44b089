//! The daily code, its game, and what midnight does to that.

use chrono::NaiveDate;

use super::{Claim, Cracking, Footnote, Moment, Playable, Solo};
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

/// The game of one date's code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    pub(crate) solo: Solo,
    pub(crate) date: NaiveDate,
    pub(crate) to_beat: Option<Claim>,
}

/// What becomes of the game on show when it is not today's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turnover {
    pub today: Daily,
    /// The old game, if it is to wait under its own date.
    pub unfinished: Option<Daily>,
}

impl Daily {
    /// The game of a date, unplayed.
    pub fn new(date: NaiveDate, now: Moment) -> Self {
        Self {
            solo: Solo::new(Round::new(Rules::CLASSIC, daily_code(date)), now),
            date,
            to_beat: None,
        }
    }

    /// Whether a link's score is this player's own.
    pub fn has_sent(&self, claim: Claim) -> bool {
        self.is_over() && claim == self.solo.claim()
    }

    /// Takes the score to beat from a friend's link.
    pub fn hear(&mut self, claim: Claim) {
        if !self.has_sent(claim) {
            self.to_beat = Some(claim);
        }
    }

    /// Whether it was begun after its date.
    pub fn is_late(&self) -> bool {
        self.date != self.began().day()
    }

    /// At midnight a game that has no guess yet gives way. Any other stays until it is left.
    pub fn gives_way(&self, now: Moment) -> bool {
        self.is_unplayed() && self.began().day() != now.day()
    }

    /// `None` if the game on show is today's. `waiting` is what waits under today's date, as it
    /// does once a clock has been set back.
    pub fn turn_over(shown: Option<Self>, waiting: Option<Self>, now: Moment) -> Option<Turnover> {
        if shown.as_ref().is_some_and(|game| game.date == now.day()) {
            return None;
        }
        let mut fresh = Self::new(now.day(), now);
        // Pegs placed before midnight stay in the row.
        if let Some(old) =
            shown.as_ref().filter(|it| it.is_unplayed() && it.rules() == fresh.rules())
        {
            fresh.solo.desk.editor = old.solo.desk.editor;
        }
        Some(Turnover {
            today: waiting.filter(Self::is_under_way).unwrap_or(fresh),
            unfinished: shown.filter(Self::is_under_way),
        })
    }
}

impl Cracking for Daily {
    fn solo(&self) -> &Solo {
        &self.solo
    }

    fn solo_mut(&mut self) -> &mut Solo {
        &mut self.solo
    }

    fn to_beat(&self) -> Option<Claim> {
        self.to_beat
    }

    fn own_footnote(&self) -> Option<Footnote> {
        self.is_late().then_some(Footnote::Late)
    }

    fn date(&self) -> NaiveDate {
        self.date
    }
}

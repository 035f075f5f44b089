//! The daily games of one month.

use chrono::{Datelike, NaiveDate};

use super::{Daily, Playable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayMark {
    Won,
    Lost,
    /// Played after its date.
    WonLate,
    LostLate,
    Unfinished,
    Missed,
    /// Today, or a day before the player's first.
    Open,
    Future,
}

impl DayMark {
    /// Its name in the catalog and the styles.
    pub fn key(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::WonLate => "won-late",
            Self::LostLate => "lost-late",
            Self::Unfinished => "unfinished",
            Self::Missed => "missed",
            Self::Open => "open",
            Self::Future => "future",
        }
    }

    /// Each day of the month that a date is in. `games` are the daily games that were begun.
    pub fn month(date: NaiveDate, games: &[Daily], today: NaiveDate) -> Vec<(NaiveDate, Self)> {
        let first_played = games.iter().map(|game| game.began().day()).min().unwrap_or(today);
        let mark =
            |day| match games.iter().filter(|game| game.day() == day).max_by_key(|it| it.is_over())
            {
                Some(game) => match (game.is_over(), game.is_won(), game.is_late()) {
                    (false, ..) => Self::Unfinished,
                    (_, true, false) => Self::Won,
                    (_, true, true) => Self::WonLate,
                    (_, false, false) => Self::Lost,
                    (_, false, true) => Self::LostLate,
                },
                None if day > today => Self::Future,
                None if (first_played..today).contains(&day) => Self::Missed,
                None => Self::Open,
            };
        (1..=31).filter_map(|day| date.with_day(day)).map(|day| (day, mark(day))).collect()
    }
}

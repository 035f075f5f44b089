use chrono::{DateTime, NaiveDate, TimeDelta};

/// An instant, and the time zone that the player was in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Milliseconds since the start of 1970, UTC.
    millis: i64,
    /// Minutes ahead of UTC.
    zone: i16,
}

impl Moment {
    /// The end of the year 9999. Keeping within it keeps every later sum from overflowing.
    const LAST: i64 = 253_402_000_000_000;

    pub fn new(millis: i64, zone: i16) -> Self {
        Self { millis: millis.clamp(0, Self::LAST), zone: zone.clamp(-1440, 1440) }
    }

    pub fn millis(self) -> i64 {
        self.millis
    }

    pub fn zone(self) -> i16 {
        self.zone
    }

    /// The date on the player's calendar.
    pub fn day(self) -> NaiveDate {
        let instant = DateTime::UNIX_EPOCH + TimeDelta::milliseconds(self.millis);
        (instant + TimeDelta::minutes(self.zone.into())).date_naive()
    }

    /// The same instant, on the clock that another moment was read from.
    pub fn in_zone_of(self, other: Self) -> Self {
        Self { zone: other.zone, ..self }
    }
}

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
}

const MILLIS_PER_MINUTE: i64 = 60_000;
const MINUTES_PER_DAY: i64 = 1440;

impl Moment {
    /// The date on the player's calendar.
    pub fn day(self) -> Day {
        Day(self.local_minutes().div_euclid(MINUTES_PER_DAY) as i32)
    }

    /// The same instant, on the clock that another moment was read from.
    pub fn in_zone_of(self, other: Self) -> Self {
        Self { zone: other.zone, ..self }
    }

    fn local_minutes(self) -> i64 {
        self.millis / MILLIS_PER_MINUTE + i64::from(self.zone)
    }
}

/// A calendar date, as days since 1 January 1970. It displays as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);

impl std::fmt::Display for Day {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (mut year, mut month, mut day) = (1969, 12, self.0 + 32);
        loop {
            let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
            let length = match month {
                2 => 28 + i32::from(is_leap),
                4 | 6 | 9 | 11 => 30,
                _ => 31,
            };
            if day <= length {
                return write!(f, "{year}-{month:02}-{day:02}");
            }
            (year, month, day) = (year + month / 12, month % 12 + 1, day - length);
        }
    }
}

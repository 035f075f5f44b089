use std::fmt;

use crate::{rules::Rules, words};

/// The most codes that the solver and the coach take on.
pub const MOST_CODES: usize = 1_000_000;
/// Knuth's rule weighs every code against every code still possible, so its cost grows as the square.
const MOST_CODES_FOR_KNUTH: usize = 32_768;

/// A way for the computer to choose its guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Strategy {
    Novice,
    Tracker,
    Knuth,
    Master,
}

impl Strategy {
    pub const ALL: [Self; 4] = [Self::Novice, Self::Tracker, Self::Knuth, Self::Master];

    pub fn key(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Tracker => "tracker",
            Self::Knuth => "knuth",
            Self::Master => "master",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|strategy| key.eq_ignore_ascii_case(strategy.key()))
    }

    pub fn title(self) -> String {
        words::capitalized(self.key())
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Novice => "Novice remembers only its last two rows.",
            Self::Tracker => "Tracker never contradicts a clue.",
            Self::Knuth => "Knuth always keeps the worst case as small as he can.",
            Self::Master => "Master plays for the fewest guesses on average.",
        }
    }

    /// Whether the strategy can play under these rules.
    pub fn check(self, rules: Rules) -> Result<(), TooLarge> {
        let codes = rules.code_count();
        let is_knuth = self == Self::Knuth && codes <= MOST_CODES;
        let most = if is_knuth { MOST_CODES_FOR_KNUTH } else { MOST_CODES };
        if codes <= most { Ok(()) } else { Err(TooLarge { codes, is_knuth }) }
    }
}

/// The rules have more codes than the computer takes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    codes: usize,
    is_knuth: bool,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (who, most) = match self.is_knuth {
            true => {
                ("Knuth weighs every code against every other, so he plays", MOST_CODES_FOR_KNUTH)
            }
            false => ("the computer works", MOST_CODES),
        };
        let (most, codes) = (words::grouped(most), words::grouped(self.codes));
        write!(f, "{who} with up to {most} codes, and these rules have {codes}")
    }
}

impl std::error::Error for TooLarge {}

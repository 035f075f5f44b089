//! Scores that travel in links, and whose they are.

use std::{fmt, str::FromStr};

use super::Score;

/// A random number that tells one player's link from another's with the same code or score. Links
/// of the first versions have none, which is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Signature(pub u16);

impl Signature {
    pub const NONE: Self = Self(0);

    pub fn of(random: u32) -> Self {
        Self((random as u16).max(1))
    }
}

/// Someone's score. It is written `4h`, or with its signature `4h-9c2e`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Claim {
    pub score: Score,
    pub by: Signature,
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.by {
            Signature::NONE => self.score.fmt(f),
            Signature(by) => write!(f, "{}-{by:x}", self.score),
        }
    }
}

impl FromStr for Claim {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (score, by) = text.split_once('-').unwrap_or((text, "0"));
        Ok(Self {
            score: score.parse()?,
            by: Signature(u16::from_str_radix(by, 16).map_err(drop)?),
        })
    }
}

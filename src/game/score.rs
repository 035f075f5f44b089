use std::{cmp::Ordering, fmt, str::FromStr};

use crate::rules::{MAX_GUESSES, Rules};

/// How someone did at one code. It is written `4`, or `x` if the code held, with `h` after for hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    /// `None` if they did not crack it.
    pub guesses: Option<u8>,
    pub hinted: bool,
}

impl Score {
    /// `Less` if this is the better score.
    pub fn rank(self, other: Self) -> Ordering {
        self.guesses.unwrap_or(u8::MAX).cmp(&other.guesses.unwrap_or(u8::MAX))
    }

    /// What the codemaker earns: a point for each guess, and one more if the code held. Giving up
    /// forfeits the guesses that were left.
    pub fn points(self, rules: Rules) -> usize {
        self.guesses.map_or(rules.guesses() + 1, usize::from)
    }

    pub fn is_possible(self, rules: Rules) -> bool {
        self.guesses.is_none_or(|guesses| usize::from(guesses) <= rules.guesses())
    }

    /// Whether a bare number says all of it, as in the first versions of links.
    pub(crate) fn is_plain(self) -> bool {
        self.guesses.is_some() && !self.hinted
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hints = if self.hinted { "h" } else { "" };
        match self.guesses {
            Some(guesses) => write!(f, "{guesses}{hints}"),
            None => write!(f, "x{hints}"),
        }
    }
}

impl FromStr for Score {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (number, hinted) = text.strip_suffix('h').map_or((text, false), |it| (it, true));
        let guesses =
            number.parse().ok().filter(|&it| (1..=MAX_GUESSES).contains(&usize::from(it)));
        (guesses.is_some() || number == "x").then_some(Self { guesses, hinted }).ok_or(())
    }
}

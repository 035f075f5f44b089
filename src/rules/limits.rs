use std::{error::Error, fmt};

use super::Rules;

/// The most pegs in a code.
pub const MAX_PEGS: usize = 8;
/// The most symbols in a rule set.
pub const MAX_SYMBOLS: usize = 10;
/// The most guesses in a round.
pub const MAX_GUESSES: usize = 20;
/// The most rows that a command takes. The weakest strategy needs 126 in its worst game of Super.
pub const MAX_ROWS: usize = 128;
/// The most codes that the solver and the coach take on.
pub const MOST_CODES: usize = 1_000_000;

/// Work that the computer takes on only up to some number of codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Workload {
    /// Anything that goes through all the codes.
    Solving,
    /// Knuth's rule and its kin weigh every code against every code still possible.
    Weighing,
}

impl Workload {
    pub(crate) fn most_codes(self) -> usize {
        match self {
            Self::Solving => MOST_CODES,
            Self::Weighing => 32_768,
        }
    }

    /// Whether the rules are small enough for this work.
    pub fn check(self, rules: Rules) -> Result<(), TooLarge> {
        let codes = rules.code_count();
        let work = if codes > MOST_CODES { Self::Solving } else { self };
        if codes <= work.most_codes() { Ok(()) } else { Err(TooLarge { work, codes }) }
    }
}

/// The rules have more codes than the computer takes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct TooLarge {
    pub(crate) work: Workload,
    pub(crate) codes: usize,
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "this works with up to {} codes, and these rules have {}",
            self.work.most_codes(),
            self.codes
        )
    }
}

impl Error for TooLarge {}

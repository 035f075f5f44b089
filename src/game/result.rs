//! How a game ended.

use super::Score;
use crate::{
    round::{Outcome, Round},
    solver::BuiltIn,
};

/// How a game ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Drawn,
    Lost,
}

impl Ending {
    /// Its name in the catalog.
    pub fn key(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Drawn => "drawn",
            Self::Lost => "lost",
        }
    }
}

/// The ending, with its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    Won { guesses: usize },
    BothCracked { guesses: usize },
    NeitherCracked,
    Beaten { by: BuiltIn, guesses: usize },
    OutOfGuesses,
    GaveUp,
    Solved,
}

impl Headline {
    /// How a round that one plays alone ended, once it has.
    pub(super) fn of_round(round: &Round) -> Option<Self> {
        Some(match round.outcome()? {
            _ if round.is_given_up() => Self::GaveUp,
            Outcome::Won => Self::Won { guesses: round.rows().len() },
            Outcome::Lost => Self::OutOfGuesses,
        })
    }

    pub fn ending(self) -> Ending {
        match self {
            Self::Won { .. } | Self::Solved => Ending::Won,
            Self::BothCracked { .. } | Self::NeitherCracked => Ending::Drawn,
            Self::Beaten { .. } | Self::OutOfGuesses | Self::GaveUp => Ending::Lost,
        }
    }
}

/// What else there is to say of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footnote {
    BeatChallenger {
        theirs: Score,
    },
    TiedChallenger,
    LostToChallenger {
        theirs: Score,
    },
    /// A devious codemaker never settled on the code shown.
    SecretUnfixed,
    Late,
    Hinted,
    Practice,
}

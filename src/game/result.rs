//! How a game ended.

use super::Score;
use crate::{
    round::{Outcome, Round},
    rules::Row,
    solver::BuiltIn,
};

/// How a game ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Ending {
    Won,
    Drawn,
    Lost,
}

impl Ending {
    pub const ALL: [Self; 3] = [Self::Won, Self::Drawn, Self::Lost];

    /// Its name in a save, the catalog and the styles.
    pub fn key(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Drawn => "drawn",
            Self::Lost => "lost",
        }
    }
}

/// What an ending is to look like at a glance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finale {
    Game(Ending),
    /// A puzzle, a lesson or a set of tasks.
    Solved,
    /// A Daily that made a run of so many days.
    Streak(usize),
    /// A match that was won on this device.
    Trophy,
}

impl Finale {
    /// A run of tasks or puzzles is a success if most are solved, and never a defeat.
    pub fn of_tasks(solved: usize, all: usize) -> Self {
        if 2 * solved > all { Self::Solved } else { Self::Game(Ending::Drawn) }
    }

    /// Its name in the styles.
    pub fn key(self) -> &'static str {
        match self {
            Self::Game(ending) => ending.key(),
            Self::Solved => "solved",
            Self::Streak(_) => "streak",
            Self::Trophy => "trophy",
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

    /// How a duel ended. It can end only once both sides have had the same number of turns.
    pub fn of_duel(own: &Round, theirs: &[Row], by: BuiltIn) -> Option<Self> {
        let guesses = own.rows().len();
        let is_cracked = theirs.last().is_some_and(|row| row.clue.is_win());
        match (own.outcome(), is_cracked) {
            _ if own.is_given_up() => Some(Self::GaveUp),
            _ if theirs.len() != guesses => None,
            (Some(Outcome::Won), true) => Some(Self::BothCracked { guesses }),
            (Some(Outcome::Won), false) => Some(Self::Won { guesses }),
            (_, true) => Some(Self::Beaten { by, guesses }),
            (Some(Outcome::Lost), false) => Some(Self::NeitherCracked),
            (None, false) => None,
        }
    }

    /// `streak` is the run of days that the game is the latest of. One day is no run yet.
    pub fn finale(self, streak: usize) -> Finale {
        match self {
            Self::Solved => Finale::Solved,
            Self::Won { .. } if streak > 1 => Finale::Streak(streak),
            _ => Finale::Game(self.ending()),
        }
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

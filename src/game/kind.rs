//! What tells games apart.

use chrono::NaiveDate;

use super::{Attempt, Challenge, Game, MatchId, Rival, Score};
use crate::{puzzle::Puzzle, round::Difficulty, rules::Rules};

/// A game's mode, with what only that mode has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Play,
    Daily {
        /// The code's date, if that is not the one on which the game began.
        late: Option<NaiveDate>,
    },
    Challenge {
        to_beat: Option<Score>,
    },
    Duel(Rival),
    Puzzle(Attempt),
    Match {
        id: MatchId,
        round: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Play,
    Daily,
    Challenge,
    Duel,
    Puzzle,
    Match,
}

impl Mode {
    /// Its name in a save and the catalog.
    pub fn key(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Daily => "daily",
            Self::Challenge => "challenge",
            Self::Duel => "duel",
            Self::Puzzle => "puzzle",
            Self::Match => "match",
        }
    }

    /// Whether a link may have the secret shown. One that others play too stays hidden.
    pub fn allows_cheat(self) -> bool {
        matches!(self, Self::Play | Self::Duel)
    }
}

/// The same in every tab and on every device, so that a game is recorded once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum GameId {
    Daily(NaiveDate),
    /// The challenge without its score to beat.
    Challenge(Challenge),
    Puzzle(Puzzle),
    Match(MatchId, usize),
    Drawn {
        mode: Mode,
        began: i64,
        seed: u32,
    },
}

/// The games that are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Category {
    pub rules: Rules,
    pub mode: Mode,
    pub difficulty: Difficulty,
}

impl Game {
    pub fn mode(&self) -> Mode {
        match self.kind {
            Kind::Play => Mode::Play,
            Kind::Daily { .. } => Mode::Daily,
            Kind::Challenge { .. } => Mode::Challenge,
            Kind::Duel(_) => Mode::Duel,
            Kind::Puzzle(_) => Mode::Puzzle,
            Kind::Match { .. } => Mode::Match,
        }
    }

    pub fn id(&self) -> GameId {
        match &self.kind {
            Kind::Daily { .. } => GameId::Daily(self.day()),
            &Kind::Match { id, round } => GameId::Match(id, round),
            Kind::Challenge { .. } => GameId::Challenge(Challenge::of(self).without_score()),
            Kind::Puzzle(attempt) => GameId::Puzzle(attempt.puzzle.clone()),
            Kind::Play | Kind::Duel(_) => {
                GameId::Drawn { mode: self.mode(), began: self.began.millis(), seed: self.seed }
            }
        }
    }

    pub fn category(&self) -> Category {
        Category { rules: self.rules(), mode: self.mode(), difficulty: self.difficulty() }
    }
}

//! How a game ended.

use std::cmp::Ordering;

use super::{Game, Kind, Mode, Score};
use crate::{round::Outcome, solver::BuiltIn};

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

impl Game {
    pub fn ending(&self) -> Option<Ending> {
        match self.rival() {
            Some(rival) => rival.ending(&self.round),
            None if self.is_cracked() => Some(Ending::Won),
            None => self.round.outcome().map(|_| Ending::Lost),
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    pub fn is_won(&self) -> bool {
        self.ending() == Some(Ending::Won)
    }

    /// Whether the player found the secret, which in a duel may still be a draw.
    pub fn is_cracked(&self) -> bool {
        self.round.outcome() == Some(Outcome::Won)
    }

    pub fn headline(&self) -> Option<Headline> {
        let guesses = self.rows().len();
        Some(match (self.ending()?, self.rival()) {
            _ if self.round.is_given_up() => Headline::GaveUp,
            (Ending::Won, _) if self.attempt().is_some() => Headline::Solved,
            (Ending::Won, _) => Headline::Won { guesses },
            (Ending::Drawn, _) if self.is_cracked() => Headline::BothCracked { guesses },
            (Ending::Drawn, _) => Headline::NeitherCracked,
            (Ending::Lost, Some(rival)) => Headline::Beaten { by: rival.strategy, guesses },
            (Ending::Lost, None) => Headline::OutOfGuesses,
        })
    }

    /// A round of a match on a shared device is not counted either, but is played in earnest.
    pub fn is_mere_practice(&self) -> bool {
        self.practice && self.mode() != Mode::Match
    }

    pub fn footnotes(&self) -> Vec<Footnote> {
        let rivalry = match self.kind {
            Kind::Challenge { to_beat: Some(theirs) } => Some(match Score::of(self).rank(theirs) {
                Ordering::Less => Footnote::BeatChallenger { theirs },
                Ordering::Equal => Footnote::TiedChallenger,
                Ordering::Greater => Footnote::LostToChallenger { theirs },
            }),
            _ => None,
        };
        let all = [
            rivalry,
            (self.difficulty().devious && !self.is_won()).then_some(Footnote::SecretUnfixed),
            self.is_late().then_some(Footnote::Late),
            self.hinted.then_some(Footnote::Hinted),
            self.is_mere_practice().then_some(Footnote::Practice),
        ];
        all.into_iter().flatten().collect()
    }
}

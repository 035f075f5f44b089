//! What a player has going with a friend, and whose turn it is.

use super::{ChallengeRound, Match, Moment, Phase, Playable, Sent};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exchange {
    Match(Match),
    /// A friend's code that the player has begun to crack.
    Received(Box<ChallengeRound>),
    Sent(Sent),
}

/// Who is to move. What is most pressing sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mover {
    You,
    /// One of two who share this device.
    Here,
    Friend,
    Nobody,
}

impl Mover {
    /// Its name in the catalog and the styles.
    pub fn key(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Here => "here",
            Self::Friend => "friend",
            Self::Nobody => "nobody",
        }
    }
}

impl Exchange {
    pub fn mover(&self) -> Mover {
        match self {
            Self::Match(it) => match (it.phase(), it.seat) {
                (Phase::Over, _) => Mover::Nobody,
                (Phase::Wait, _) => Mover::Friend,
                (_, Some(_)) => Mover::You,
                (_, None) => Mover::Here,
            },
            Self::Received(game) if game.is_practice() => Mover::Here,
            Self::Received(_) => Mover::You,
            // A reply asks for none.
            Self::Sent(it) if it.replies.is_empty() && !it.challenge.is_reply => Mover::Friend,
            Self::Sent(_) => Mover::Nobody,
        }
    }

    pub fn when(&self) -> Moment {
        match self {
            Self::Match(it) => it.began,
            Self::Received(game) => game.began(),
            Self::Sent(it) => it.when,
        }
    }
}

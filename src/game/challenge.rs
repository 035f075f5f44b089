use super::{Game, Kind, Mode, Moment, Score};
use crate::{
    round::{Difficulty, Round},
    rules::{Code, Rules},
};

/// A code for someone else to crack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Challenge {
    pub rules: Rules,
    pub hard: bool,
    pub secret: Code,
    /// How the sender did, if they played it.
    pub to_beat: Option<Score>,
    /// Whether they had it from someone else. It tells a friend's tie from one's own link.
    pub is_reply: bool,
}

/// A challenge that this player made, whose code they therefore know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sent {
    pub challenge: Challenge,
    pub when: Moment,
    /// The score in the latest reply.
    pub reply: Option<Score>,
}

impl Challenge {
    /// A devious game has no fixed code, so none can be set for it.
    pub fn can_be(difficulty: Difficulty) -> bool {
        !difficulty.devious
    }

    /// Passes on the code of a finished game, with its score if it was fairly played.
    pub fn of(game: &Game) -> Self {
        let Difficulty { hard, devious } = game.difficulty();
        // A duel may end before the player has had all their guesses.
        let is_fair = game.round.outcome().is_some() && !game.practice && !devious;
        Self {
            is_reply: is_fair && game.mode() == Mode::Challenge,
            rules: game.rules(),
            hard,
            secret: game.round.secret(),
            to_beat: is_fair.then(|| Score::of(game)),
        }
    }

    /// What it has in common with every reply to it.
    pub fn without_score(self) -> Self {
        Self { to_beat: None, is_reply: false, ..self }
    }

    pub fn start(self, now: Moment) -> Game {
        let round = Round::new(self.rules, self.secret)
            .with_difficulty(Difficulty { hard: self.hard, devious: false });
        Game { kind: Kind::Challenge { to_beat: self.to_beat }, ..Game::new(round, now, 0) }
    }

    /// The game for the device on which the code was set. Its maker is there, so it is not counted.
    pub fn start_at_home(self, now: Moment) -> Game {
        Game { practice: true, ..self.start(now) }
    }
}

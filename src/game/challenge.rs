use super::{Game, Kind, Moment};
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
    /// How many guesses the sender took.
    pub to_beat: Option<u8>,
}

impl Challenge {
    /// A devious game has no fixed code, so none can be set for it.
    pub fn can_be(difficulty: Difficulty) -> bool {
        !difficulty.devious
    }

    /// Passes on the code of a finished game, with the score to beat if it was fairly won.
    pub fn of(game: &Game) -> Self {
        let Difficulty { hard, devious } = game.difficulty();
        let is_fair = game.is_won() && !game.practice && !devious;
        let to_beat = is_fair.then_some(game.rows().len() as u8);
        Self { rules: game.rules(), hard, secret: game.round.secret(), to_beat }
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

use rand::Rng;

use super::{Claim, Cracking, Desk, Moment, Playable, Score, Signature};
use crate::{
    round::{Difficulty, Outcome, Round},
    rules::{Code, Rules},
};

/// One player and one secret. By itself it is the game of Play; other kinds are built around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solo {
    pub(crate) round: Round,
    pub(crate) desk: Desk,
    pub(crate) began: Moment,
    /// Tells apart games begun in the same millisecond, and picks a rival's disguise. A game whose
    /// code was not drawn has none until its first move.
    pub(crate) seed: u32,
    pub(crate) practice: bool,
}

impl Solo {
    /// A game with a random secret.
    pub fn random(rules: Rules, difficulty: Difficulty, began: Moment, rng: &mut impl Rng) -> Self {
        let round = Round::new(rules, rules.random_code(rng)).with_difficulty(difficulty);
        Self { seed: rng.next_u32(), ..Self::new(round, began) }
    }

    /// A game whose secret the player may know.
    pub fn practice(rules: Rules, secret: Code, began: Moment) -> Self {
        Self { practice: true, ..Self::new(Round::new(rules, secret), began) }
    }

    /// A practice game that plays on from after so many of this one's rows.
    pub fn retry(&self, rows: usize) -> Self {
        Self { practice: true, seed: self.seed, ..Self::new(self.round.rewound(rows), self.began) }
    }

    pub(super) fn new(round: Round, began: Moment) -> Self {
        Self { desk: Desk::new(round.rules()), round, began, seed: 0, practice: false }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn difficulty(&self) -> Difficulty {
        self.round.difficulty()
    }

    /// Whether the player found the secret, which in a duel may still be a draw.
    pub fn is_cracked(&self) -> bool {
        self.round.outcome() == Some(Outcome::Won)
    }

    pub fn score(&self) -> Score {
        let guesses = self.is_cracked().then_some(self.rows().len() as u8);
        Score { guesses, hinted: self.desk.hinted }
    }

    /// The score, as a link tells it.
    pub fn claim(&self) -> Claim {
        Claim { score: self.score(), by: Signature::of(self.seed ^ self.began.millis() as u32) }
    }

    /// What tells it from the next game in its slot. Unlike its date, no move changes that.
    pub fn deal(&self) -> u32 {
        self.seed
    }

    pub fn can_be_reviewed(&self) -> bool {
        self.has_coach() && self.has_begun()
    }

    /// A few good guesses say little of a game that was given up.
    pub fn shows_skill(&self) -> bool {
        !self.round.is_given_up()
    }

    /// Whether to offer the Easy game, to someone who has just lost another.
    pub fn suggests_easy(&self) -> bool {
        self.is_over() && !self.is_won() && self.rules() != Rules::EASY
    }
}

impl Cracking for Solo {
    fn solo(&self) -> &Solo {
        self
    }

    fn solo_mut(&mut self) -> &mut Solo {
        self
    }

    fn allows_cheat(&self) -> bool {
        true
    }
}

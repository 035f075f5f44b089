//! Codes that travel in links: the game at one, and what becomes of those that were sent.

use std::cmp::Ordering;

use super::{Cracking, Footnote, Moment, Playable, Score, Solo};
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

/// The game at a challenge's code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeRound {
    pub(crate) solo: Solo,
    pub(crate) to_beat: Option<Score>,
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
    pub(super) fn of(game: &Solo) -> Self {
        let Difficulty { hard, devious } = game.difficulty();
        // A duel may end before the player has had all their guesses.
        let is_fair = game.is_over() && !game.practice && !devious;
        let to_beat = is_fair.then(|| game.score());
        Self { rules: game.rules(), hard, secret: game.secret(), to_beat, is_reply: false }
    }

    /// What it has in common with every reply to it.
    pub fn without_score(self) -> Self {
        Self { to_beat: None, is_reply: false, ..self }
    }

    pub fn start(self, now: Moment) -> ChallengeRound {
        let round = Round::new(self.rules, self.secret)
            .with_difficulty(Difficulty { hard: self.hard, devious: false });
        ChallengeRound { solo: Solo::new(round, now), to_beat: self.to_beat }
    }

    /// The game for the device on which the code was set, unless one is under way there. Its maker
    /// is at hand, so it is not counted.
    pub fn hand_over(self, earlier: Option<ChallengeRound>, now: Moment) -> ChallengeRound {
        earlier.filter(ChallengeRound::is_under_way).unwrap_or_else(|| {
            let mut game = self.start(now);
            game.solo.practice = true;
            game
        })
    }
}

impl ChallengeRound {
    /// The same game, as another link to its code shows it.
    pub fn answering(self, challenge: Challenge) -> Self {
        Self { to_beat: challenge.to_beat, ..self }
    }
}

impl Cracking for ChallengeRound {
    fn solo(&self) -> &Solo {
        &self.solo
    }

    fn solo_mut(&mut self) -> &mut Solo {
        &mut self.solo
    }

    fn own_footnote(&self) -> Option<Footnote> {
        let theirs = self.to_beat?;
        Some(match self.solo.score().rank(theirs) {
            Ordering::Less => Footnote::BeatChallenger { theirs },
            Ordering::Equal => Footnote::TiedChallenger,
            Ordering::Greater => Footnote::LostToChallenger { theirs },
        })
    }

    /// A code that was handed over must stay practice.
    fn is_set_up(&self) -> bool {
        self.solo.practice
    }

    fn passed_on(&self) -> Challenge {
        let challenge = Challenge::of(&self.solo);
        Challenge { is_reply: challenge.to_beat.is_some(), ..challenge }
    }
}

impl Sent {
    /// Sending a code again keeps the reply that it has had.
    pub fn new(challenge: Challenge, earlier: Option<Self>, now: Moment) -> Self {
        Self { challenge, when: now, reply: earlier.and_then(|it| it.reply) }
    }

    /// The same after a link to its code was opened, if that is a reply and not the player's own.
    pub fn answered(self, link: Challenge) -> Option<Self> {
        let reply = link.to_beat.filter(|_| link != self.challenge)?;
        Some(Self { reply: Some(reply), ..self })
    }
}

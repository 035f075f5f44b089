//! Codes that travel in links: the game at one, and what becomes of those that were sent.

use std::cmp::Ordering;

use super::{Claim, Cracking, Footnote, Moment, Playable, Signature, Solo};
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
    /// Whose it was first. It tells two challenges with the same code apart.
    pub origin: Signature,
    /// How the sender did, if they played it.
    pub to_beat: Option<Claim>,
    /// Whether they had it from someone else.
    pub is_reply: bool,
}

/// The game at a challenge's code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChallengeRound {
    pub(crate) solo: Solo,
    pub(crate) origin: Signature,
    pub(crate) to_beat: Option<Claim>,
}

/// A challenge that this player made or passed on, whose code they therefore know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sent {
    pub challenge: Challenge,
    pub when: Moment,
    /// The score in the link that they had it from, which is no reply to theirs.
    pub(crate) answers: Option<Claim>,
    /// In the order in which they were opened.
    pub replies: Vec<Claim>,
}

impl Challenge {
    /// A devious game has no fixed code, so none can be set for it.
    pub fn can_be(difficulty: Difficulty) -> bool {
        !difficulty.devious
    }

    /// A code that the player has set.
    pub fn new(rules: Rules, hard: bool, secret: Code, origin: Signature) -> Self {
        Self { rules, hard, secret, origin, to_beat: None, is_reply: false }
    }

    /// Passes on the code of a finished game, with its score if it was fairly played.
    pub(super) fn of(game: &Solo) -> Self {
        let Difficulty { hard, devious } = game.difficulty();
        // A duel may end before the player has had all their guesses.
        let is_fair = game.is_over() && !game.practice && !devious;
        let to_beat = is_fair.then(|| game.claim());
        Self { to_beat, ..Self::new(game.rules(), hard, game.secret(), game.claim().by) }
    }

    /// What it has in common with every reply to it.
    pub fn without_score(self) -> Self {
        Self { to_beat: None, is_reply: false, ..self }
    }

    pub fn start(self, now: Moment) -> ChallengeRound {
        let round = Round::new(self.rules, self.secret)
            .with_difficulty(Difficulty { hard: self.hard, devious: false });
        ChallengeRound { solo: Solo::new(round, now), origin: self.origin, to_beat: self.to_beat }
    }

    /// The game for the device on which the code was set, unless one is under way there. Its maker
    /// is at hand, so it is not counted.
    pub fn hand_over(self, earlier: Option<ChallengeRound>, now: Moment) -> ChallengeRound {
        earlier.filter(ChallengeRound::is_under_way).unwrap_or_else(|| {
            let mut game = self.without_score().start(now);
            game.solo.practice = true;
            game
        })
    }
}

impl ChallengeRound {
    /// The link that it was opened from, or one like it.
    pub fn challenge(&self) -> Challenge {
        Challenge { to_beat: self.to_beat, is_reply: false, ..self.passed_on() }
    }

    /// Whether a link is this player's reply. An unsigned one with their score is taken for theirs.
    pub fn has_sent(&self, link: Challenge) -> bool {
        let own = self.passed_on().to_beat;
        let unsigned = own.map(|it| Claim { by: Signature::NONE, ..it });
        link.is_reply && [own, unsigned].contains(&link.to_beat)
    }

    /// Takes the score to beat from another link to its code.
    pub fn hear(&mut self, link: Challenge) {
        if link.to_beat.is_some() && !self.has_sent(link) {
            self.to_beat = link.to_beat;
        }
    }
}

impl Cracking for ChallengeRound {
    fn solo(&self) -> &Solo {
        &self.solo
    }

    fn solo_mut(&mut self) -> &mut Solo {
        &mut self.solo
    }

    fn to_beat(&self) -> Option<Claim> {
        self.to_beat
    }

    fn own_footnote(&self) -> Option<Footnote> {
        let theirs = self.to_beat?.score;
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
        Challenge { origin: self.origin, is_reply: challenge.to_beat.is_some(), ..challenge }
    }
}

impl Sent {
    /// `answers` is the score that the player had to beat.
    pub fn new(challenge: Challenge, answers: Option<Claim>, now: Moment) -> Self {
        Self { challenge, when: now, answers, replies: Vec::new() }
    }

    /// Whether a link is to a code that began with this player: their own, or a reply to it.
    pub fn is_origin_of(&self, link: Challenge) -> bool {
        !self.challenge.is_reply && (link.is_reply || link == self.challenge)
    }

    /// Keeps the score in a link to its code, if that is a reply.
    pub fn hear(&mut self, link: Challenge) {
        let own = self.challenge.to_beat.filter(|_| self.challenge.is_reply);
        if link.is_reply && ![own, self.answers].contains(&link.to_beat) {
            self.add_replies(link.to_beat.as_slice());
        }
    }

    pub fn add_replies(&mut self, replies: &[Claim]) {
        for reply in replies {
            if !self.replies.contains(reply) {
                self.replies.push(*reply);
            }
        }
    }
}

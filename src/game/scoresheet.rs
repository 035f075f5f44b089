//! What both players of a match know of it, and so what a link carries.

use std::cmp::Ordering;

use super::{Name, Score};
use crate::{
    round::{Outcome, Round},
    rules::{Code, Rules},
};

pub const MOST_ROUNDS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MatchId(pub u32);

/// What is agreed before a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub id: MatchId,
    pub rules: Rules,
    /// The first makes the first code.
    pub names: [Name; 2],
    /// An even number, so that each makes as many codes.
    pub rounds: usize,
}

/// Players and rounds go by their index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoresheet {
    pub terms: Terms,
    /// How the codebreaker did in each finished round.
    pub scores: Vec<Score>,
    /// The last of those rounds.
    pub(crate) last: Option<Round>,
    /// The code of the next round, once it is set.
    pub(crate) code: Option<Code>,
}

impl Scoresheet {
    pub fn maker_of(round: usize) -> usize {
        round % 2
    }

    pub fn breaker_of(round: usize) -> usize {
        1 - round % 2
    }

    /// The round that is next, or under way.
    pub fn round(&self) -> usize {
        self.scores.len()
    }

    pub fn is_over(&self) -> bool {
        self.round() == self.terms.rounds
    }

    /// The player who sends this sheet in a link. With no code in it, it asks the other for one.
    pub fn sender(&self) -> usize {
        let is_asking = self.code.is_none() && !self.is_over();
        if is_asking { Self::breaker_of(self.round()) } else { Self::maker_of(self.round()) }
    }

    pub fn receiver(&self) -> usize {
        1 - self.sender()
    }

    pub fn name(&self, player: usize) -> &Name {
        &self.terms.names[player]
    }

    pub fn points(&self) -> [usize; 2] {
        let of = |player| self.scores.iter().skip(player).step_by(2);
        [0, 1].map(|player| of(player).map(|score| score.points(self.terms.rules)).sum())
    }

    /// Who is ahead, unless it is a tie.
    pub fn leader(&self) -> Option<usize> {
        match self.points()[0].cmp(&self.points()[1]) {
            Ordering::Greater => Some(0),
            Ordering::Less => Some(1),
            Ordering::Equal => None,
        }
    }

    /// It grows with every code that is set, and every round that ends.
    pub(crate) fn progress(&self) -> usize {
        2 * self.round() + usize::from(self.code.is_some())
    }

    /// Whether this could have come of an earlier sheet, or is the same.
    pub(crate) fn follows_from(&self, earlier: &Self) -> bool {
        let code_then = match self.round().checked_sub(earlier.round()) {
            Some(0) => self.code,
            Some(1) => self.last.as_ref().map(Round::secret),
            _ => earlier.code,
        };
        self.terms == earlier.terms
            && self.scores.starts_with(&earlier.scores)
            && earlier.code.is_none_or(|code| code_then == Some(code))
    }

    /// Whether a sheet that was read from outside holds together.
    pub(crate) fn is_sound(&self) -> bool {
        let Terms { rules, rounds, .. } = self.terms;
        let cracked_in = |round: &Round| {
            (round.outcome() == Some(Outcome::Won)).then_some(round.rows().len() as u8)
        };
        (2..=MOST_ROUNDS).contains(&rounds)
            && rounds.is_multiple_of(2)
            && self.progress() <= 2 * rounds
            && self.scores.iter().all(|score| score.is_possible(rules))
            && self.scores.last().map(|score| score.guesses) == self.last.as_ref().map(cracked_in)
    }
}

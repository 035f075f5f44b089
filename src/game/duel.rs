//! A duel is a game with a rival, who guesses at the player's code after each of their guesses.

use rand::Rng;

use super::{Ending, Game, Kind, Moment};
use crate::{
    round::{
        Difficulty, Outcome, Round, Transcript,
        editor::{EditError, RowEditor},
    },
    rules::{Code, Row, Rules, TooLarge},
    solver::BuiltIn,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub strategy: BuiltIn,
    /// `None` until the player has set a code.
    pub round: Option<Round>,
}

/// All that the rival may know in choosing a guess: its own clues, and neither secret.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct RivalTurn {
    pub transcript: Transcript,
    pub strategy: BuiltIn,
    pub seed: u32,
}

/// Why a duel cannot begin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelError {
    TooLarge(TooLarge),
    Row(EditError),
}

impl Rival {
    /// The rules and the opponent of a player's first duel.
    pub const FIRST: (Rules, BuiltIn) = (Rules::DIGITS, BuiltIn::Tracker);

    pub fn rows(&self) -> &[Row] {
        self.round.as_ref().map_or(&[], Round::rows)
    }

    /// How the duel ended. It can end only once both sides have had the same number of turns.
    pub(super) fn ending(&self, own: &Round) -> Option<Ending> {
        if own.is_given_up() {
            return Some(Ending::Lost);
        }
        let theirs =
            self.round.as_ref().filter(|theirs| theirs.rows().len() == own.rows().len())?;
        match (own.outcome(), theirs.outcome()) {
            (None, None) => None,
            (own, theirs) if own == theirs => Some(Ending::Drawn),
            (Some(Outcome::Won), _) => Some(Ending::Won),
            _ => Some(Ending::Lost),
        }
    }
}

impl Game {
    /// A duel that waits for the player to set a code.
    pub fn duel(rules: Rules, strategy: BuiltIn, began: Moment, rng: &mut impl Rng) -> Self {
        let game = Self::random(rules, Difficulty::default(), began, rng);
        Self { kind: Kind::Duel(Rival { strategy, round: None }), ..game }
    }

    pub fn rival(&self) -> Option<&Rival> {
        if let Kind::Duel(rival) = &self.kind { Some(rival) } else { None }
    }

    /// Changes the opponent, if the duel has not begun.
    pub fn choose_rival(&mut self, strategy: BuiltIn) {
        if let Kind::Duel(rival @ Rival { round: None, .. }) = &mut self.kind {
            rival.strategy = strategy;
        }
    }

    /// Begins the duel, with the row being edited as the player's code.
    pub fn set_own_code(&mut self) -> Result<(), DuelError> {
        let rules = self.rules();
        if let Kind::Duel(Rival { strategy, round: round @ None }) = &mut self.kind {
            strategy.check(rules).map_err(DuelError::TooLarge)?;
            *round = Some(Round::new(rules, self.editor.code().map_err(DuelError::Row)?));
            self.editor = RowEditor::new(rules);
        }
        Ok(())
    }

    pub fn is_rivals_turn(&self) -> bool {
        let is_behind =
            |rival: &Rival| rival.round.is_none() || rival.rows().len() < self.rows().len();
        !self.is_over() && self.rival().is_some_and(is_behind)
    }

    /// The rival's next turn. It does not depend on the player's guess, so it is open during theirs.
    pub fn rival_turn(&self) -> Option<RivalTurn> {
        let rival = self.rival().filter(|_| !self.is_over())?;
        let transcript = rival.round.as_ref()?.transcript();
        Some(RivalTurn { transcript, strategy: rival.strategy, seed: self.seed })
    }

    /// Plays the rival's guess, provided that it is their turn and answers the turn now open.
    pub fn play_rival(&mut self, asked: &RivalTurn, guess: Code) -> Option<Row> {
        let is_due = self.is_rivals_turn() && self.rival_turn().as_ref() == Some(asked);
        match &mut self.kind {
            Kind::Duel(Rival { round: Some(round), .. }) if is_due => {
                Some(Row { guess, clue: round.guess(guess).ok()? })
            }
            _ => None,
        }
    }
}

//! A duel is a game with a rival, who guesses at the player's code after each of their guesses.

use rand::Rng;

use super::{Cracking, Headline, Moment, Playable, Solo};
use crate::{
    round::{
        Difficulty, Outcome, Round, Transcript,
        editor::{EditError, RowEditor},
    },
    rules::{Code, Row, Rules, TooLarge},
    solver::BuiltIn,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    pub(crate) solo: Solo,
    pub(crate) rival: Rival,
}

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
}

impl Duel {
    /// A duel that waits for the player to set a code.
    pub fn new(rules: Rules, strategy: BuiltIn, began: Moment, rng: &mut impl Rng) -> Self {
        let solo = Solo::random(rules, Difficulty::default(), began, rng);
        Self { solo, rival: Rival { strategy, round: None } }
    }

    pub fn rival(&self) -> &Rival {
        &self.rival
    }

    /// Changes the opponent, if the duel has not begun.
    pub fn choose_rival(&mut self, strategy: BuiltIn) {
        if !self.is_set_up() {
            self.rival.strategy = strategy;
        }
    }

    /// Begins the duel, with the row being edited as the player's code.
    pub fn set_own_code(&mut self) -> Result<(), DuelError> {
        if !self.is_set_up() {
            let (rules, editor) = (self.rules(), &mut self.solo.desk.editor);
            self.rival.strategy.check(rules).map_err(DuelError::TooLarge)?;
            self.rival.round = Some(Round::new(rules, editor.code().map_err(DuelError::Row)?));
            *editor = RowEditor::new(rules);
        }
        Ok(())
    }

    /// The rival's next turn. It does not depend on the player's guess, so it is open during theirs.
    pub fn rival_turn(&self) -> Option<RivalTurn> {
        let transcript = self.rival.round.as_ref().filter(|_| !self.is_over())?.transcript();
        Some(RivalTurn { transcript, strategy: self.rival.strategy, seed: self.solo.seed })
    }

    /// Plays the rival's guess, provided that it is their turn and answers the turn now open.
    pub fn play_rival(&mut self, asked: &RivalTurn, guess: Code) -> Option<Row> {
        let is_due = self.is_rivals_turn() && self.rival_turn().as_ref() == Some(asked);
        let round = self.rival.round.as_mut().filter(|_| is_due)?;
        Some(Row { guess, clue: round.guess(guess).ok()? })
    }
}

impl Cracking for Duel {
    fn solo(&self) -> &Solo {
        &self.solo
    }

    fn solo_mut(&mut self) -> &mut Solo {
        &mut self.solo
    }

    /// It can end only once both sides have had the same number of turns.
    fn result(&self) -> Option<Headline> {
        let (own, guesses) = (&self.solo.round, self.rows().len());
        if own.is_given_up() {
            return Some(Headline::GaveUp);
        }
        let theirs = self.rival.round.as_ref().filter(|theirs| theirs.rows().len() == guesses)?;
        match (own.outcome(), theirs.outcome()) {
            (Some(Outcome::Won), Some(Outcome::Won)) => Some(Headline::BothCracked { guesses }),
            (Some(Outcome::Won), _) => Some(Headline::Won { guesses }),
            (_, Some(Outcome::Won)) => Some(Headline::Beaten { by: self.rival.strategy, guesses }),
            (Some(Outcome::Lost), _) => Some(Headline::NeitherCracked),
            (None, _) => None,
        }
    }

    fn is_rivals_turn(&self) -> bool {
        !self.is_over() && (!self.is_set_up() || self.rival.rows().len() < self.rows().len())
    }

    /// Whether the player has set their code.
    fn is_set_up(&self) -> bool {
        self.rival.round.is_some()
    }

    fn allows_cheat(&self) -> bool {
        true
    }
}

use std::fmt;

use rand::Rng;

use super::Moment;
use crate::{
    game::{EditError, GuessError, Notes, Round, RowEditor},
    rules::{Code, Row, Rules},
};

/// A round as the player has it on screen: with the half-typed row and the notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) round: Round,
    pub editor: RowEditor,
    pub notes: Notes,
    pub(super) began: Moment,
    /// Tells apart games begun in the same millisecond.
    pub(super) seed: u32,
    pub(super) practice: bool,
}

impl Game {
    /// A game with a random secret.
    pub fn random(rules: Rules, began: Moment, rng: &mut impl Rng) -> Self {
        Self::new(Round::new(rules, rules.random_code(rng)), began, rng.next_u32())
    }

    /// A game whose secret the player may know.
    pub fn practice(rules: Rules, secret: Code, began: Moment) -> Self {
        Self { practice: true, ..Self::new(Round::new(rules, secret), began, 0) }
    }

    pub(super) fn new(round: Round, began: Moment, seed: u32) -> Self {
        let editor = RowEditor::new(round.rules());
        Self { round, editor, notes: Notes::default(), began, seed, practice: false }
    }

    pub fn id(&self) -> String {
        format!("{}-{}", self.began.millis(), self.seed)
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn rules(&self) -> Rules {
        self.round.rules()
    }

    pub fn rows(&self) -> &[Row] {
        self.round.rows()
    }

    pub fn is_over(&self) -> bool {
        self.round.outcome().is_some()
    }

    /// Whether leaving the game would throw guesses away.
    pub fn is_under_way(&self) -> bool {
        !self.rows().is_empty() && !self.is_over()
    }

    pub fn is_practice(&self) -> bool {
        self.practice
    }

    /// Takes note that the secret was shown. There is no way back.
    pub fn cheat(&mut self) {
        self.practice |= !self.is_over();
    }

    /// Plays the row being edited.
    pub fn check(&mut self) -> Result<Row, CheckError> {
        let guess = self.editor.code().map_err(CheckError::Row)?;
        let clue = self.round.guess(guess).map_err(CheckError::Guess)?;
        self.editor.advance();
        Ok(Row { guess, clue })
    }

    pub fn give_up(&mut self) {
        self.round.give_up();
    }
}

/// Why the row was not played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CheckError {
    Row(EditError),
    Guess(GuessError),
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(error) => error.fmt(f),
            Self::Guess(error) => error.fmt(f),
        }
    }
}

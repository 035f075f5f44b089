//! A duel is a game with a rival, who guesses at the player's code after each of their guesses.

use rand::Rng;

use super::{Ending, Game, Kind, Moment};
use crate::{
    game::{Difficulty, EditError, Outcome, Round, RowEditor},
    questions::{Question, Topic},
    rules::{Code, Row, Rules},
    strategy::Strategy,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    pub strategy: Strategy,
    /// `None` until the player has set a code.
    pub round: Option<Round>,
}

impl Rival {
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
    pub fn duel(rules: Rules, strategy: Strategy, began: Moment, rng: &mut impl Rng) -> Self {
        let game = Self::random(rules, Difficulty::default(), began, rng);
        Self { kind: Kind::Duel(Rival { strategy, round: None }), ..game }
    }

    pub fn rival(&self) -> Option<&Rival> {
        if let Kind::Duel(rival) = &self.kind { Some(rival) } else { None }
    }

    /// Changes the opponent, if the duel has not begun.
    pub fn choose_rival(&mut self, strategy: Strategy) {
        if let Kind::Duel(rival @ Rival { round: None, .. }) = &mut self.kind {
            rival.strategy = strategy;
        }
    }

    /// Begins the duel, with the row being edited as the player's code.
    pub fn set_own_code(&mut self) -> Result<(), EditError> {
        let rules = self.rules();
        if let Kind::Duel(Rival { round: round @ None, .. }) = &mut self.kind {
            *round = Some(Round::new(rules, self.editor.code()?));
            self.editor = RowEditor::new(rules);
        }
        Ok(())
    }

    pub fn is_rivals_turn(&self) -> bool {
        let is_behind =
            |rival: &Rival| rival.round.is_none() || rival.rows().len() < self.rows().len();
        !self.is_over() && self.rival().is_some_and(is_behind)
    }

    /// Asks for the rival's next guess. It holds the rival's clues, and neither secret.
    pub fn rivals_question(&self) -> Option<Question> {
        let rival = self.rival().filter(|rival| rival.round.is_some() && !self.is_over())?;
        let topic = Topic::Move { strategy: rival.strategy, seed: self.seed };
        Some(Question {
            rules: self.rules(),
            difficulty: Difficulty::default(),
            rows: rival.rows().to_vec(),
            topic,
        })
    }

    /// Plays the rival's guess, provided that it is their turn and answers the question now open.
    pub fn play_rival(&mut self, asked: &Question, guess: Code) -> Option<Row> {
        let is_due = self.is_rivals_turn() && self.rivals_question().as_ref() == Some(asked);
        match &mut self.kind {
            Kind::Duel(Rival { round: Some(round), .. }) if is_due => {
                Some(Row { guess, clue: round.guess(guess).ok()? })
            }
            _ => None,
        }
    }
}

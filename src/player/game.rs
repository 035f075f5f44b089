use std::fmt;

use rand::Rng;

use super::{Challenge, Moment, Rival};
use crate::{
    game::{Difficulty, EditError, GuessError, Notes, Outcome, Round, RowEditor},
    questions::{Question, Topic},
    rules::{Code, Row, Rules},
    words::count,
};

/// Up to this many codes, a devious clue takes at most about a frame to find.
const QUICK_TO_DODGE: usize = 32_768;

/// A round as the player has it on screen: with the half-typed row and the notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) kind: Kind,
    pub(super) round: Round,
    pub editor: RowEditor,
    pub notes: Notes,
    /// What hints have said, so that they do not say it again.
    pub told: Notes,
    pub(super) began: Moment,
    /// Tells apart games begun in the same millisecond, and picks a rival's disguise.
    pub(super) seed: u32,
    pub(super) practice: bool,
    pub(super) hinted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    Play,
    /// The code of the date on which the game began.
    Daily,
    Challenge {
        to_beat: Option<u8>,
    },
    Duel(Rival),
}

impl Kind {
    pub fn key(&self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Daily => "daily",
            Self::Challenge { .. } => "challenge",
            Self::Duel(_) => "duel",
        }
    }
}

/// How a game ended for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Drawn,
    Lost,
}

impl Game {
    /// A game with a random secret.
    pub fn random(rules: Rules, difficulty: Difficulty, began: Moment, rng: &mut impl Rng) -> Self {
        let round = Round::new(rules, rules.random_code(rng)).with_difficulty(difficulty);
        Self::new(round, began, rng.next_u32())
    }

    /// A game whose secret the player may know.
    pub fn practice(rules: Rules, secret: Code, began: Moment) -> Self {
        Self { practice: true, ..Self::new(Round::new(rules, secret), began, 0) }
    }

    /// A practice game that plays on from after so many of this one's rows.
    pub fn retry(&self, rows: usize) -> Self {
        Self { practice: true, ..Self::new(self.round.rewound(rows), self.began, self.seed) }
    }

    pub(super) fn new(round: Round, began: Moment, seed: u32) -> Self {
        let (editor, notes) = (RowEditor::new(round.rules()), Notes::default());
        Self {
            kind: Kind::Play,
            round,
            editor,
            notes,
            told: notes,
            began,
            seed,
            practice: false,
            hinted: false,
        }
    }

    /// The same in every tab and on every device, so that a game is recorded once.
    pub fn id(&self) -> String {
        let own = match self.kind {
            Kind::Daily => self.began.day().to_string(),
            Kind::Challenge { .. } => Challenge { to_beat: None, ..Challenge::of(self) }.token(),
            _ => format!("{}-{}", self.began.millis(), self.seed),
        };
        format!("{}-{own}", self.kind.key())
    }

    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    pub fn began(&self) -> Moment {
        self.began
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

    pub fn ending(&self) -> Option<Ending> {
        match (self.rival(), self.round.outcome()) {
            (Some(rival), _) => rival.ending(&self.round),
            (None, outcome) => {
                outcome.map(|it| if it == Outcome::Won { Ending::Won } else { Ending::Lost })
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Whether leaving the game would throw guesses away.
    pub fn is_under_way(&self) -> bool {
        !self.rows().is_empty() && !self.is_over()
    }

    pub fn is_practice(&self) -> bool {
        self.practice
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// Takes note that the secret was shown. There is no way back.
    pub fn cheat(&mut self) {
        self.practice |= !self.is_over();
    }

    pub fn take_hint(&mut self) {
        self.hinted |= !self.is_over();
    }

    /// A question about the player's rows so far.
    pub fn question(&self, topic: Topic) -> Question {
        Question {
            rules: self.rules(),
            difficulty: self.round.difficulty(),
            rows: self.rows().to_vec(),
            topic,
        }
    }

    /// Plays the row being edited.
    pub fn check(&mut self) -> Result<Row, CheckError> {
        self.play_row(None)
    }

    /// Asks how to dodge the row being edited, if [`Self::check`] would be slow to find that out.
    pub fn dodge_question(&self) -> Option<Question> {
        let is_slow = self.round.difficulty().devious && self.rules().code_count() > QUICK_TO_DODGE;
        let guess = self.editor.code().ok().filter(|_| is_slow && !self.is_over())?;
        Some(self.question(Topic::Dodge { guess, claimed: self.round.secret() }))
    }

    /// Plays the row being edited, provided that `dodged` answers the question now open.
    pub fn check_dodged(
        &mut self,
        asked: &Question,
        dodged: Code,
    ) -> Option<Result<Row, CheckError>> {
        (self.dodge_question().as_ref() == Some(asked)).then(|| self.play_row(Some(dodged)))
    }

    fn play_row(&mut self, dodged: Option<Code>) -> Result<Row, CheckError> {
        if self.is_over() {
            return Err(CheckError::Guess(GuessError::Over));
        }
        if self.is_rivals_turn() {
            return Err(CheckError::RivalsTurn);
        }
        let guess = self.editor.code().map_err(CheckError::Row)?;
        let clue = self.round.guess_dodged(guess, dodged).map_err(CheckError::Guess)?;
        self.editor.advance();
        Ok(Row { guess, clue })
    }

    pub fn give_up(&mut self) {
        if !self.is_over() {
            self.round.give_up();
        }
    }

    /// How the game ended, in a few words.
    pub fn headline(&self) -> String {
        let guesses = count(self.rows().len(), "guess");
        let is_cracked = self.round.outcome() == Some(Outcome::Won);
        match (self.ending(), self.rival()) {
            (None, _) => String::new(),
            _ if self.round.is_given_up() => "You gave up".into(),
            (Some(Ending::Won), _) => format!("You won in {guesses}"),
            (Some(Ending::Drawn), _) if is_cracked => format!("A draw: both took {guesses}"),
            (Some(Ending::Drawn), _) => "A draw: neither cracked it".into(),
            (Some(Ending::Lost), Some(rival)) => {
                format!("You lost: {} took {guesses}", rival.strategy.title())
            }
            (Some(Ending::Lost), None) => "You lost: no guesses left".into(),
        }
    }

    /// What else there is to say of a finished game.
    pub fn afterword(&self) -> String {
        let (taken, is_won) = (self.rows().len() as u8, self.ending() == Some(Ending::Won));
        let rivalry = match self.kind {
            Kind::Challenge { to_beat: Some(theirs) } if is_won && taken < theirs => {
                format!("You beat their {theirs}. ")
            }
            Kind::Challenge { to_beat: Some(theirs) } if is_won && taken == theirs => {
                "You tied with them. ".into()
            }
            Kind::Challenge { to_beat: Some(theirs) } => format!("They took {theirs}. "),
            _ => String::new(),
        };
        let is_unfixed = self.round.difficulty().devious && !is_won;
        let notes = [
            (is_unfixed, "The code shown fits every row. "),
            (self.hinted, "With hints. "),
            (self.practice, "A practice game, not counted."),
        ];
        notes
            .into_iter()
            .filter(|&(applies, _)| applies)
            .fold(rivalry, |text, (_, note)| text + note)
    }
}

/// Why the row was not played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CheckError {
    Row(EditError),
    Guess(GuessError),
    RivalsTurn,
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(error) => error.fmt(f),
            Self::Guess(error) => error.fmt(f),
            Self::RivalsTurn => f.write_str("wait for the computer's guess first"),
        }
    }
}

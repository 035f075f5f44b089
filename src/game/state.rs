use rand::Rng;

use super::{Kind, Moment, Settings};
use crate::{
    coach::{fact::Fact, reasoning::plain_facts},
    round::{
        Contradiction, Difficulty, GuessError, Round, Transcript,
        editor::{Edit, EditError, RowEditor},
        notes::Notes,
    },
    rules::{Code, Row, Rules, Task},
};

/// Up to this many codes, a devious clue takes at most about a frame to find.
const QUICK_TO_DODGE: usize = 32_768;

/// A round as the player has it on screen: with the half-typed row and the notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) kind: Kind,
    pub(crate) round: Round,
    pub editor: RowEditor,
    pub notes: Notes,
    /// What hints have said, so that they do not say it again.
    pub(crate) told: Notes,
    pub(crate) began: Moment,
    /// Tells apart games begun in the same millisecond, and picks a rival's disguise.
    pub(crate) seed: u32,
    pub(crate) practice: bool,
    pub(crate) hinted: bool,
}

/// A guess that waits for a devious codemaker to choose its clue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Dodge {
    pub transcript: Transcript,
    pub guess: Code,
    /// The secret that the codemaker last claimed.
    pub claimed: Code,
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
        Self {
            kind: Kind::Play,
            editor: RowEditor::new(round.rules()),
            round,
            notes: Notes::default(),
            told: Notes::default(),
            began,
            seed,
            practice: false,
            hinted: false,
        }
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

    pub fn difficulty(&self) -> Difficulty {
        self.round.difficulty()
    }

    pub fn rows(&self) -> &[Row] {
        self.round.rows()
    }

    /// The index of the row being filled, while the player has a guess to make.
    pub fn open_row(&self) -> Option<usize> {
        (!self.is_over() && self.round.outcome().is_none()).then(|| self.rows().len())
    }

    /// Whether leaving the game would throw guesses away.
    pub fn is_under_way(&self) -> bool {
        self.has_begun() && !self.is_over()
    }

    /// Whether the game has had no guess, and was not given up.
    pub fn is_unplayed(&self) -> bool {
        !self.has_begun() && !self.is_over()
    }

    fn has_begun(&self) -> bool {
        self.attempt().map_or(!self.rows().is_empty(), |attempt| self.has_worked_on(attempt))
    }

    /// Whether nothing at all would be lost with the game.
    pub fn is_untouched(&self) -> bool {
        let is_set_up = self.rival().is_some_and(|rival| rival.round.is_some());
        let is_blank =
            self.editor == RowEditor::new(self.rules()) && self.notes == Notes::default();
        // A code that was handed over must stay practice.
        let is_handed_over =
            self.practice && matches!(self.kind, Kind::Challenge { .. } | Kind::Puzzle(_));
        self.is_unplayed() && is_blank && !(is_set_up || is_handed_over || self.hinted)
    }

    /// Whether the game is small enough for hints, counts and a review.
    pub fn has_coach(&self) -> bool {
        Task::Solving.check(self.rules()).is_ok()
    }

    pub fn can_be_reviewed(&self) -> bool {
        self.has_coach() && !self.rows().is_empty()
    }

    /// A key that sorts games by their date, and then by their start.
    pub fn place_in_history(&self) -> impl Ord + use<> {
        (self.began.day(), self.began.millis())
    }

    pub fn is_practice(&self) -> bool {
        self.practice
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// Asks to see the secret. Where the mode allows that, the game is practice for good.
    pub fn cheat(&mut self) {
        self.practice |= self.mode().allows_cheat() && !self.is_over();
    }

    /// The secret, if the player may see it: at the end, or while they cheat at a practice game.
    pub fn visible_secret(&self, is_cheating: bool) -> Option<Code> {
        let is_exposed = is_cheating && self.mode().allows_cheat() && self.practice;
        (self.is_over() || is_exposed).then(|| self.round.secret())
    }

    /// Takes note that the player had a hint, and of the facts that it need not tell again.
    pub fn take_hint(&mut self, facts: &[Fact]) {
        self.hinted |= !self.is_over();
        facts.iter().for_each(|fact| fact.note(self.round.rules(), &mut self.told));
    }

    /// Puts the coach's guess in the row.
    pub fn take_suggestion(&mut self, guess: Code) {
        self.take_hint(&[]);
        self.editor.apply(Edit::Replace(guess));
    }

    pub fn add_notes(&mut self, facts: &[Fact]) {
        facts.iter().for_each(|fact| fact.note(self.round.rules(), &mut self.notes));
    }

    /// Notes all that the techniques of level 1 show.
    pub fn add_plain_notes(&mut self) {
        self.add_notes(&plain_facts(self.rules(), self.rows()));
    }

    /// Whether to offer the Easy game, to someone who has just lost another.
    pub fn suggests_easy(&self) -> bool {
        self.kind == Kind::Play && self.is_over() && !self.is_won() && self.rules() != Rules::EASY
    }

    /// What to warn of before the row is checked. Hard mode has no need to: it refuses.
    pub fn warning(&self, settings: &Settings) -> Option<Contradiction> {
        let warns = settings.warn_of_contradiction && !self.difficulty().hard;
        self.round.contradiction(self.editor.code().ok().filter(|_| warns)?)
    }

    /// Plays the row being edited.
    pub fn check(&mut self) -> Result<Row, CheckError> {
        self.play_row(None)
    }

    /// The row being edited as a dodge to work out elsewhere, if [`Self::check`] would be slow.
    pub fn slow_dodge(&self) -> Option<Dodge> {
        let is_slow = self.difficulty().devious && self.rules().code_count() > QUICK_TO_DODGE;
        let guess = self.editor.code().ok().filter(|_| is_slow && !self.is_over())?;
        Some(Dodge { transcript: self.round.transcript(), guess, claimed: self.round.secret() })
    }

    /// Plays the row being edited, provided that `secret` answers the dodge now open.
    pub fn check_dodged(&mut self, asked: &Dodge, secret: Code) -> Option<Result<Row, CheckError>> {
        (self.slow_dodge().as_ref() == Some(asked)).then(|| self.play_row(Some(secret)))
    }

    fn play_row(&mut self, dodged: Option<Code>) -> Result<Row, CheckError> {
        if self.is_over() {
            return Err(CheckError::Guess(GuessError::Over));
        }
        let guess = self.editor.code().map_err(CheckError::Row)?;
        if self.is_rivals_turn() {
            return Err(CheckError::RivalsTurn);
        }
        if let (Kind::Puzzle(attempt), Some(broken)) =
            (&mut self.kind, self.round.contradiction(guess))
        {
            attempt.misses = attempt.misses.saturating_add(1);
            return Err(CheckError::WrongAnswer(broken));
        }
        let clue = self.round.guess_dodged(guess, dodged).map_err(CheckError::Guess)?;
        self.editor.advance();
        Ok(Row { guess, clue })
    }

    pub fn give_up(&mut self) {
        if !self.is_over() {
            self.round.give_up();
        }
    }
}

/// Why the row was not played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CheckError {
    Row(EditError),
    Guess(GuessError),
    RivalsTurn,
    /// A puzzle takes only its answer.
    WrongAnswer(Contradiction),
}

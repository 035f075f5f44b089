//! A duel is a game with a rival, who guesses at the player's code after each of their guesses.

use rand::Rng;

use super::{Contest, Cracking, Ending, Headline, Moment, Playable, Rung, Solo};
use crate::{
    round::{
        Difficulty, Round,
        editor::{Edit, EditError, RowEditor},
    },
    rules::{Code, Row, Rules, TooLarge},
    solver::BuiltIn,
};

/// Against Devious there is no code to set and no guess to wait for: only the player's own round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    pub(crate) solo: Solo,
    pub(crate) opponent: Rung,
    /// The round at the player's code, once they have set one.
    pub(crate) theirs: Option<Round>,
    /// The contest as it stood before this duel.
    pub(crate) earlier: Contest,
}

/// All that the rival may know in choosing a guess: both sides' rows, and neither secret.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct RivalTurn {
    pub rules: Rules,
    pub rows: Vec<Row>,
    pub players_rows: Vec<Row>,
    pub strategy: BuiltIn,
    pub seed: u32,
}

/// Why a duel cannot begin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DuelError {
    TooLarge(TooLarge),
    Row(EditError),
}

const DEVIOUS: Difficulty = Difficulty { hard: false, devious: true };

impl Rung {
    /// Whether it plays under these rules.
    pub fn check(self, rules: Rules) -> Result<(), TooLarge> {
        self.strategy().map_or(DEVIOUS.check(rules), |strategy| strategy.check(rules))
    }
}

impl Duel {
    /// A duel whose clues a young child can read.
    pub const PLAYGROUND: (Rules, Rung) = (Rules::DIGITS, Rung::Rival(BuiltIn::Tracker));

    /// The first duel of a contest. It waits for the player to set a code.
    pub fn new(rules: Rules, opponent: Rung, began: Moment, rng: &mut impl Rng) -> Self {
        let solo = Solo::random(rules, Difficulty::default(), began, rng);
        Self { solo, opponent, theirs: None, earlier: Contest::default() }
    }

    /// What follows a finished duel. While its contest goes on, that is the next duel, begun with a
    /// random code. Otherwise it is a new contest, against the next opponent if this one was beaten.
    pub fn next(&self, began: Moment, rng: &mut impl Rng) -> Self {
        let rules = self.rules();
        let mut next = Self::new(rules, self.next_opponent(), began, rng);
        if self.contest_ending().is_none() {
            next.theirs = Some(Round::new(rules, rules.random_code(rng)));
            next.earlier = self.contest();
            // A contest in which a secret was shown never counts.
            next.solo.practice = self.is_practice();
        }
        next
    }

    pub fn next_opponent(&self) -> Rung {
        let is_beaten = self.contest_ending() == Some(Ending::Won);
        self.opponent.above().filter(|_| is_beaten).unwrap_or(self.opponent)
    }

    pub fn opponent(&self) -> Rung {
        self.opponent
    }

    /// The contest, with this duel once it is over.
    pub fn contest(&self) -> Contest {
        self.ending().into_iter().fold(self.earlier.clone(), Contest::after)
    }

    /// How the contest ended, if it did with this duel.
    pub fn contest_ending(&self) -> Option<Ending> {
        if self.opponent == Rung::Devious { self.ending() } else { self.contest().ending() }
    }

    /// The player's code, once it is set.
    pub fn own_code(&self) -> Option<Code> {
        self.theirs.as_ref().map(Round::secret)
    }

    pub fn their_rows(&self) -> &[Row] {
        self.theirs.as_ref().map_or(&[], Round::rows)
    }

    /// An opponent stays for a whole contest.
    pub fn can_choose_opponent(&self) -> bool {
        !self.is_set_up() && self.earlier.duels().is_empty()
    }

    pub fn choose_opponent(&mut self, opponent: Rung) {
        if self.can_choose_opponent() {
            self.opponent = opponent;
        }
    }

    /// Begins the duel, with the row being edited as the player's code.
    pub fn start(&mut self) -> Result<(), DuelError> {
        if !self.is_set_up() {
            let (rules, Solo { round, desk, .. }) = (self.rules(), &mut self.solo);
            self.opponent.check(rules).map_err(DuelError::TooLarge)?;
            if self.opponent == Rung::Devious {
                *round = round.clone().with_difficulty(DEVIOUS);
            } else {
                self.theirs = Some(Round::new(rules, desk.editor.code().map_err(DuelError::Row)?));
            }
            desk.editor = RowEditor::new(rules);
        }
        Ok(())
    }

    /// Until their first guess, the player can have their code back to change it.
    pub fn can_take_back(&self) -> bool {
        self.theirs.is_some() && self.is_unplayed()
    }

    pub fn take_back(&mut self) {
        if let Some(code) = self.own_code().filter(|_| self.can_take_back()) {
            self.theirs = None;
            self.solo.desk.editor = RowEditor::new(self.rules());
            self.solo.desk.editor.apply(Edit::Replace(code));
        }
    }

    /// The rival's turn after the player's latest guess. It stays the same once it is played, so that
    /// its answer can go on saying why. Before the first guess, it is the opening.
    pub fn rival_turn(&self) -> Option<RivalTurn> {
        let (strategy, theirs) = self.opponent.strategy().zip(self.theirs.as_ref())?;
        Some(RivalTurn {
            rules: self.rules(),
            rows: theirs.rows()[..self.rows().len().saturating_sub(1)].to_vec(),
            players_rows: self.rows().to_vec(),
            strategy,
            seed: self.solo.seed,
        })
    }

    /// Whether its parts agree, as those of a damaged save may not.
    pub(crate) fn could_have_been_played(&self) -> bool {
        let (rows, is_devious) = (self.rows().len(), self.solo.difficulty().devious);
        if self.opponent == Rung::Devious {
            return self.theirs.is_none()
                && self.earlier.duels().is_empty()
                && (is_devious || rows == 0);
        }
        let is_in_play = self.theirs.as_ref().is_some_and(|round| round.outcome().is_none());
        let lead = rows.checked_sub(self.their_rows().len());
        !is_devious
            && self.earlier.ending().is_none()
            && lead.is_some_and(|it| it <= is_in_play.into())
    }

    /// Plays the rival's guess, provided that it is their turn and answers the turn now open.
    pub fn play_rival(&mut self, asked: &RivalTurn, guess: Code) -> Option<Row> {
        let is_due = self.is_rivals_turn() && self.rival_turn().as_ref() == Some(asked);
        let round = self.theirs.as_mut().filter(|_| is_due)?;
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

    fn result(&self) -> Option<Headline> {
        match self.rival() {
            Some((by, theirs)) => Headline::of_duel(&self.solo.round, theirs, by),
            None => Headline::of_round(&self.solo.round),
        }
    }

    fn rival(&self) -> Option<(BuiltIn, &[Row])> {
        Some((self.opponent.strategy()?, self.their_rows()))
    }

    fn is_rivals_turn(&self) -> bool {
        let is_behind = self.rival().is_some_and(|(_, theirs)| theirs.len() < self.rows().len());
        !self.is_over() && (!self.is_set_up() || is_behind)
    }

    fn is_set_up(&self) -> bool {
        self.theirs.is_some() || self.solo.difficulty().devious
    }

    fn has_a_score_to_keep(&self) -> bool {
        !self.contest().duels().is_empty() && self.contest_ending().is_none()
    }

    fn allows_cheat(&self) -> bool {
        true
    }
}

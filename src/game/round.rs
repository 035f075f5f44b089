use std::fmt;

use super::dodge;
use crate::rules::{Clue, ClueKind, Code, CodeError, Row, Rules};
use crate::strategy::{Strategy, TooLarge};

/// One attempt to crack one secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    difficulty: Difficulty,
    /// In a devious round, just one of the codes that fit every row.
    secret: Code,
    rows: Vec<Row>,
    given_up: bool,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The last guess was the secret.
    Won,
    /// The guesses ran out, or the player gave up.
    Lost,
}

/// The harder ways to play a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Difficulty {
    /// Every guess must fit all the clues so far.
    pub hard: bool,
    /// No secret is fixed: each clue is the truthful one that leaves the most codes.
    pub devious: bool,
}

impl Difficulty {
    /// A devious codemaker weighs every code, so it has the solver's limit.
    pub fn check(self, rules: Rules) -> Result<(), TooLarge> {
        if self.devious { Strategy::Master.check(rules) } else { Ok(()) }
    }

    /// What to add to the name of a rule set: ` · hard`.
    pub fn suffix(self) -> &'static str {
        match (self.hard, self.devious) {
            (false, false) => "",
            (true, false) => " · hard",
            (false, true) => " · devious",
            (true, true) => " · hard · devious",
        }
    }
}

impl Round {
    /// Starts a round.
    ///
    /// # Panics
    ///
    /// If `secret` is not a code under `rules`.
    pub fn new(rules: Rules, secret: Code) -> Self {
        assert!(rules.check(secret).is_ok(), "the secret was made under other rules");
        Self { rules, difficulty: Difficulty::default(), secret, rows: Vec::new(), given_up: false }
    }

    /// Plays a guess. A refused guess costs nothing.
    pub fn guess(&mut self, guess: Code) -> Result<Clue, GuessError> {
        self.guess_dodged(guess, None)
    }

    /// How the round ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.rows.last().is_some_and(|row| row.clue.is_win()) {
            Some(Outcome::Won)
        } else if self.given_up || self.guesses_left() == 0 {
            Some(Outcome::Lost)
        } else {
            None
        }
    }

    /// How many more guesses the rules allow.
    pub fn guesses_left(&self) -> usize {
        self.rules.guesses() - self.rows.len()
    }

    /// The rules of this round.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The code to crack.
    pub fn secret(&self) -> Code {
        self.secret
    }
}

#[doc(hidden)]
impl Round {
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Plays a guess. A devious round takes `dodged` as its secret if that was worked out
    /// elsewhere, and otherwise works it out.
    pub(crate) fn guess_dodged(
        &mut self,
        guess: Code,
        dodged: Option<Code>,
    ) -> Result<Clue, GuessError> {
        if self.outcome().is_some() {
            return Err(GuessError::Over);
        }
        self.rules.check(guess).map_err(GuessError::Invalid)?;
        if let Some(contradiction) = self.contradiction(guess).filter(|_| self.difficulty.hard) {
            return Err(GuessError::Contradicts(contradiction));
        }
        if self.difficulty.devious {
            let fitting = self.rules.codes().filter(|&code| self.rules.fits(code, &self.rows));
            self.secret = dodged.unwrap_or_else(|| dodge(self.rules, fitting, self.secret, guess));
        }
        let row = self.rules.row(self.secret, guess);
        self.rows.push(row);
        Ok(row.clue)
    }

    /// The same round, to be played on in a harder way.
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The round as it stood after so many rows.
    pub fn rewound(&self, rows: usize) -> Self {
        Self { rows: self.rows.iter().copied().take(rows).collect(), given_up: false, ..*self }
    }

    /// The first row that shows that a guess cannot be the secret.
    pub fn contradiction(&self, guess: Code) -> Option<Contradiction> {
        let index = self.rules.first_misfit(guess, &self.rows)?;
        let row = self.rows[index];
        Some(Contradiction { index, row, instead: self.rules.score(guess, row.guess) })
    }

    pub fn give_up(&mut self) {
        self.given_up |= self.outcome().is_none();
    }

    pub fn is_given_up(&self) -> bool {
        self.given_up
    }
}

/// A row that a guess does not fit. It displays as the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction {
    index: usize,
    row: Row,
    /// The clue that the row would have got if the guess were the secret.
    instead: Clue,
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (was, instead) = (self.row, Row { clue: self.instead, ..self.row });
        write!(
            f,
            "this guess does not fit row {}. If it were the secret, that row would show ",
            self.index + 1
        )?;
        let marks = was.clue.marks().iter().zip(instead.clue.marks());
        let differing = was.guess.symbols().zip(marks).find(|(_, (was, instead))| was != instead);
        match differing.filter(|_| was.clue.kind() == ClueKind::Places) {
            Some((symbol, (was, instead))) => {
                write!(f, "{symbol} as {}, not {}", instead.name(), was.name())
            }
            None => write!(f, "{}, instead of {}", instead.spoken_clue(), was.spoken_clue()),
        }
    }
}

/// Why a guess was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GuessError {
    /// The round has ended.
    Over,
    /// The guess is not a code under the round's rules.
    Invalid(CodeError),
    /// In hard mode, the guess does not fit a clue.
    #[doc(hidden)]
    Contradicts(Contradiction),
}

impl fmt::Display for GuessError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Over => f.write_str("the round is over"),
            Self::Invalid(error) => error.fmt(f),
            Self::Contradicts(reason) => write!(f, "hard mode: {reason}"),
        }
    }
}

impl std::error::Error for GuessError {}

use super::Question;
use crate::{
    coach::{
        Balance, Conflict, Review, Turn,
        building::Build,
        codes_left_after_each,
        hint::{Hint, Remaining, Suggestion},
        master_line,
    },
    game::{Dodge, Hinted, NextHint, Playable, RivalTurn},
    round::{Difficulty, Round, Transcript, dodge},
    rules::{Code, Rules, TooLarge},
    solver::{Move, Position},
};

type Draft<'a, A> = &'a mut dyn FnMut(&A);

impl Question for RivalTurn {
    type Answer = Option<Move>;

    fn answer(&self, _: Draft<Self::Answer>) -> Result<Self::Answer, TooLarge> {
        Ok(self.strategy.next_move_disguised(&Position::of(&self.transcript)?, self.seed))
    }
}

impl Question for Dodge {
    /// The secret that the codemaker now claims.
    type Answer = Code;

    fn answer(&self, _: Draft<Code>) -> Result<Code, TooLarge> {
        let position = Position::of(&self.transcript)?;
        Ok(dodge(position.rules(), position.codes().iter().copied(), self.claimed, self.guess))
    }
}

impl Question for NextHint {
    type Answer = Hinted;

    fn answer(&self, _: Draft<Hinted>) -> Result<Hinted, TooLarge> {
        let position = Position::of(&self.transcript)?;
        let find = if self.is_own { Hint::new } else { Hint::in_puzzle };
        let hint = find(&position, &self.notes, &self.told);
        let build = Build::new(&position, Some(self.pegs));
        Ok(Hinted { build, hint, remaining: Remaining::new(&position) })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct BestGuess(pub Transcript);

impl Question for BestGuess {
    type Answer = Option<Suggestion>;

    fn answer(&self, _: Draft<Self::Answer>) -> Result<Self::Answer, TooLarge> {
        Ok(Suggestion::new(&Position::of(&self.0)?, self.0.difficulty.devious))
    }
}

/// What rows that were scored by hand show.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Solve(pub Transcript);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Findings {
    Conflict(Conflict),
    /// The draft has no suggestion yet, and a game that is out of guesses gets none.
    Codes {
        remaining: Remaining,
        suggestion: Option<Suggestion>,
    },
}

impl Question for Solve {
    type Answer = Findings;

    fn answer(&self, draft: Draft<Findings>) -> Result<Findings, TooLarge> {
        let position = Position::of(&self.0)?;
        if let Some(conflict) = Conflict::find(&position) {
            return Ok(Findings::Conflict(conflict));
        }
        let remaining = Remaining::new(&position);
        draft(&Findings::Codes { remaining: remaining.clone(), suggestion: None });
        let has_a_guess = self.0.rows.len() < self.0.rules.guesses();
        let suggestion = has_a_guess.then(|| Suggestion::new(&position, false)).flatten();
        Ok(Findings::Codes { remaining, suggestion })
    }
}

/// The number of codes left after each row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct CodesLeft(pub Transcript);

impl Question for CodesLeft {
    type Answer = Vec<usize>;

    fn answer(&self, _: Draft<Vec<usize>>) -> Result<Vec<usize>, TooLarge> {
        Ok(codes_left_after_each(&Position::start(self.0.rules)?, &self.0.rows))
    }
}

/// A rating of each row from this index on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct RateTurns {
    pub transcript: Transcript,
    pub from: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct RatedTurns {
    pub turns: Vec<Turn>,
    /// How many of them, from the first, are final. The others are hasty estimates.
    pub settled: usize,
    /// Drafts have none.
    pub balance: Option<Balance>,
}

impl RateTurns {
    /// About the rows that the player guessed, of which a puzzle has none.
    pub fn own(game: &dyn Playable) -> Self {
        let from = if game.cracking().is_some() { 0 } else { game.rows().len() };
        Self { transcript: game.transcript(), from }
    }
}

impl Question for RateTurns {
    type Answer = RatedTurns;

    fn answer(&self, draft: Draft<RatedTurns>) -> Result<RatedTurns, TooLarge> {
        let mut known = self.transcript.clone();
        let rows = known.rows.split_off(self.from.min(known.rows.len()));
        let start = Position::of(&known)?;
        let (mut hasty, mut review) = (Review::hasty(start.clone()), Review::new(start));
        let turns = rows.iter().map_while(|&row| hasty.rate(row)).collect();
        let mut rated = RatedTurns { turns, ..RatedTurns::default() };
        for &row in &rows {
            draft(&rated);
            let Some(turn) = review.rate(row) else { break };
            rated.turns[rated.settled] = turn;
            rated.settled += 1;
        }
        Ok(RatedTurns { balance: review.balance(), ..rated })
    }
}

/// The number of codes left after each of Master's guesses at a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct MasterLine {
    pub rules: Rules,
    pub difficulty: Difficulty,
    pub secret: Code,
}

impl MasterLine {
    pub fn of(round: &Round) -> Self {
        Self { rules: round.rules(), difficulty: round.difficulty(), secret: round.secret() }
    }
}

impl Question for MasterLine {
    type Answer = Vec<usize>;

    fn answer(&self, _: Draft<Vec<usize>>) -> Result<Vec<usize>, TooLarge> {
        Ok(master_line(&start(self.rules, self.difficulty)?, self.secret, self.difficulty.devious))
    }
}

pub(super) fn start(rules: Rules, difficulty: Difficulty) -> Result<Position, TooLarge> {
    Position::of(&Transcript { rules, difficulty, rows: Vec::new() })
}

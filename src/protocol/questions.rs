use super::Question;
use crate::{
    coach::{
        Balance, Conflict, Review, Turn,
        building::Build,
        codes_left_after_each,
        hint::{Hint, Remaining, Suggestion},
        master_line,
    },
    game::{BestGuess, Decider, Dodge, Hinted, NextHint, Playable, RivalTurn},
    round::{Difficulty, Round, Transcript, dodge},
    rules::{Code, Row, Rules, TooLarge},
    solver::{Par, Position, Race, Rater, Reply},
};

type Draft<'a, A> = &'a mut dyn FnMut(&A);

impl Question for RivalTurn {
    type Answer = Option<Reply>;

    fn answer(&self, _: Draft<Self::Answer>) -> Result<Self::Answer, TooLarge> {
        let start = start(self.rules, Difficulty::default())?;
        let race = Race { own: start.after(&self.rows), rival: start.after(&self.players_rows) };
        Ok(race.reply_disguised(self.strategy, self.seed))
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

impl Question for BestGuess {
    type Answer = Option<Suggestion>;

    fn answer(&self, _: Draft<Self::Answer>) -> Result<Self::Answer, TooLarge> {
        let position = Position::of(&self.transcript)?;
        Ok(Suggestion::against(&position, self.rival.as_deref()))
    }
}

/// The fewest guesses that beat a devious codemaker under some rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct DeviousPar {
    pub rules: Rules,
    pub hard: bool,
}

impl Question for DeviousPar {
    type Answer = Par;

    fn answer(&self, _: Draft<Par>) -> Result<Par, TooLarge> {
        let start = start(self.rules, Difficulty { hard: self.hard, devious: true })?;
        Ok(Rater::new(self.rules).par(&start))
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
        let suggestion = has_a_guess.then(|| Suggestion::new(&position)).flatten();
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
    /// The other side's rows, in a duel.
    pub rival: Option<Vec<Row>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct RatedTurns {
    pub turns: Vec<Turn>,
    /// How many of them, from the first, are final. The others are hasty estimates.
    pub settled: usize,
    /// Drafts have none.
    pub balance: Option<Balance>,
    /// In a duel that was played to its end.
    pub decider: Option<Decider>,
}

impl RateTurns {
    /// About the rows that the player guessed, of which a puzzle has none.
    pub fn own(game: &dyn Playable) -> Self {
        let from = if game.cracking().is_some() { 0 } else { game.rows().len() };
        Self { transcript: game.transcript(), from, rival: game.rival_rows() }
    }
}

impl Question for RateTurns {
    type Answer = RatedTurns;

    fn answer(&self, draft: Draft<RatedTurns>) -> Result<RatedTurns, TooLarge> {
        let mut known = self.transcript.clone();
        let rows = known.rows.split_off(self.from.min(known.rows.len()));
        let start = Position::of(&known)?;
        let sides = self.rival.as_deref().map(|theirs| [&self.transcript.rows, theirs]);
        let decider = sides.and_then(|sides| Decider::of(&start.restart(), sides));
        let [mut hasty, mut review] = [Review::hasty(start.clone()), Review::new(start)]
            .map(|review| review.against(self.rival.as_deref()));
        let turns = rows.iter().map_while(|&row| hasty.rate(row)).collect();
        let mut rated = RatedTurns { turns, decider, ..RatedTurns::default() };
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
        Ok(master_line(&start(self.rules, self.difficulty)?, self.secret))
    }
}

pub(super) fn start(rules: Rules, difficulty: Difficulty) -> Result<Position, TooLarge> {
    Position::of(&Transcript { rules, difficulty, rows: Vec::new() })
}

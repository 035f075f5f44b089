//! Rates each guess of a game against the best one, and tells skill from luck.

use super::remark::remark;
use crate::{
    game::dodge,
    rules::{Code, Row},
    solver::{Position, Rater, next_move},
    strategy::Strategy,
};

/// One guess, rated. A total is the guesses still to make, this one included, summed over the
/// codes still possible.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Turn {
    pub row: Row,
    /// How many codes were possible.
    pub before: usize,
    pub after: usize,
    /// With this guess, and the best play afterwards. Never less than `best_total`.
    pub total: u32,
    pub best_total: u32,
    pub best_guess: Code,
    /// Whether both totals are proven rather than estimated.
    pub exact: bool,
    pub remark: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

impl Turn {
    /// How many more guesses this one takes on average than the best, in hundredths. Any cost at
    /// all counts as at least one.
    pub fn cost(&self) -> i32 {
        let excess = self.total - self.best_total;
        per_code(excess, self.before).max((excess > 0).into())
    }

    pub fn verdict(&self) -> Verdict {
        match self.cost() {
            0 => Verdict::Best,
            ..=10 => Verdict::Good,
            11..=30 => Verdict::Inaccuracy,
            31..=70 => Verdict::Mistake,
            _ => Verdict::Blunder,
        }
    }
}

/// A game in hundredths of a guess: `taken + owed = par + cost - luck`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Balance {
    pub taken: i32,
    /// What perfect play would still need where an unwon game stopped.
    pub owed: i32,
    /// What perfect play averages.
    pub par: i32,
    /// What the player's choices added.
    pub cost: i32,
    /// How much more the clues revealed than they do on average.
    pub luck: i32,
    pub exact: bool,
}

impl Balance {
    /// From 100 for perfect choices, falling as they cost more. Luck has no part in it.
    pub fn skill(&self) -> i32 {
        100 * self.par / (self.par + self.cost).max(1)
    }
}

/// Rates a game's rows one at a time, so that each can be shown as soon as it is known.
pub struct Review {
    position: Position,
    rater: Rater,
    turns: Vec<Turn>,
    is_devious: bool,
}

impl Review {
    pub fn new(position: Position) -> Self {
        Self { rater: Rater::new(position.rules()), position, turns: Vec::new(), is_devious: false }
    }

    /// Guesses are rated as usual, but the remarks leave out chances that they never had.
    pub fn against_devious(self, is_devious: bool) -> Self {
        Self { is_devious, ..self }
    }

    /// Rates the next row. `None` if no code would give it its clue.
    pub fn rate(&mut self, row: Row) -> Option<Turn> {
        let next = self.position.after(&[row]);
        next.codes().first()?;
        let rating = self.rater.rate(&self.position, Some(row.guess));
        let mut turn = Turn {
            row,
            before: self.position.codes().len(),
            after: next.codes().len(),
            total: rating.total,
            best_total: rating.best_total,
            best_guess: if rating.total == rating.best_total {
                row.guess
            } else {
                rating.best_guess
            },
            exact: rating.exact,
            remark: String::new(),
        };
        turn.remark = remark(&self.position, &turn, self.is_devious);
        self.position = next;
        self.turns.push(turn.clone());
        Some(turn)
    }

    /// The optimal average from here, in hundredths of a guess, if it is proven.
    pub fn par(&mut self) -> Option<i32> {
        let rating = self.rater.rate(&self.position, None);
        rating.exact.then(|| per_code(rating.best_total, self.position.codes().len()))
    }

    /// `None` before the first row.
    pub fn balance(&mut self) -> Option<Balance> {
        let (first, last) = (self.turns.first()?, self.turns.last()?);
        let rest = (!last.row.clue.is_win()).then(|| self.rater.rate(&self.position, None));
        let owed = rest.map_or(0, |rest| per_code(rest.best_total, last.after));
        let par = |turn: &Turn| per_code(turn.best_total, turn.before);
        // A turn's luck is what was expected to remain after the guess, less what did remain.
        let remained = self.turns[1..].iter().map(par).chain([owed]);
        let luck = self
            .turns
            .iter()
            .zip(remained)
            .map(|(turn, rest)| par(turn) + turn.cost() - 100 - rest);
        Some(Balance {
            taken: 100 * self.turns.len() as i32,
            owed,
            par: par(first),
            cost: self.turns.iter().map(Turn::cost).sum(),
            luck: luck.sum(),
            exact: self.turns.iter().all(|turn| turn.exact) && rest.is_none_or(|rest| rest.exact),
        })
    }
}

/// A total as hundredths of a guess for each code.
fn per_code(total: u32, codes: usize) -> i32 {
    ((u64::from(total) * 100 + codes as u64 / 2) / codes as u64) as i32
}

pub fn codes_left_after_each(start: &Position, rows: &[Row]) -> Vec<usize> {
    let mut position = start.clone();
    let step = |&row| {
        position = position.after(&[row]);
        position.codes().len()
    };
    rows.iter().map(step).collect()
}

/// How many codes are left after each of Master's guesses at a secret, or at a devious codemaker.
pub fn master_line(start: &Position, mut secret: Code, devious: bool) -> Vec<usize> {
    let (rules, mut position, mut line) = (start.rules(), start.clone(), Vec::new());
    while let Some(chosen) = next_move(Strategy::Master, &position) {
        if devious {
            secret = dodge(rules, position.codes().iter().copied(), secret, chosen.guess);
        }
        position = position.after(&[rules.row(secret, chosen.guess)]);
        line.push(position.codes().len());
        if chosen.guess == secret {
            break;
        }
    }
    line
}

#[cfg(feature = "app")]
use super::{Comment, Remark};
use crate::{
    rules::{Code, Row},
    solver::limited::Stakes,
};

/// One guess, rated.
///
/// A *total* is the number of guesses still to make, this one included, summed over the codes still
/// possible, with the best play afterwards and no guess limit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Turn {
    pub(super) row: Row,
    pub(super) before: usize,
    pub(super) after: usize,
    pub(super) total: u32,
    pub(super) best_total: u32,
    pub(super) best_guess: Code,
    pub(super) is_exact: bool,
    /// Only where the guess limit makes a difference.
    pub(super) stakes: Option<Stakes>,
    /// Only where a race is at stake.
    #[cfg(feature = "app")]
    pub(super) odds: Option<crate::solver::Odds>,
    /// What the guess is judged to have lost, on the scale of [`Self::cost`].
    pub(super) loss: i32,
    #[cfg(feature = "app")]
    pub(super) comment: Comment,
}

impl Turn {
    /// The guess and its clue.
    pub fn row(&self) -> Row {
        self.row
    }

    /// How many codes were possible.
    pub fn before(&self) -> usize {
        self.before
    }

    /// How many codes the clue left.
    pub fn after(&self) -> usize {
        self.after
    }

    /// The total with this guess. It is never less than [`Self::best_total`].
    pub fn total(&self) -> u32 {
        self.total
    }

    /// The total with the best guess.
    pub fn best_total(&self) -> u32 {
        self.best_total
    }

    /// A guess whose total none beats: the one played, if that is one.
    pub fn best_guess(&self) -> Code {
        self.best_guess
    }

    /// Whether both totals are proven rather than estimated.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// How many more guesses this one takes on average than the best, in hundredths. Any cost at
    /// all counts as at least one.
    pub fn cost(&self) -> i32 {
        cost(self.total - self.best_total, self.before)
    }

    /// The cost in a word. Where a [guess limit](crate::solver::Position::with_guess_limit) binds,
    /// it goes first by the chance to win in time.
    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.loss)
    }
}

#[cfg(feature = "app")]
impl Turn {
    pub fn stakes(&self) -> Option<Stakes> {
        self.stakes
    }

    pub fn odds(&self) -> Option<crate::solver::Odds> {
        self.odds
    }

    /// The guess to recommend, which minds the limit and the race.
    pub fn advised_guess(&self) -> Code {
        let alone = self.stakes.map_or(self.best_guess, |stakes| stakes.best.guess);
        self.odds.map_or(alone, |odds| odds.best_guess)
    }

    /// Whether the verdict is proven.
    pub fn is_verdict_exact(&self) -> bool {
        let alone = self.stakes.map_or(self.is_exact, |stakes| stakes.is_exact);
        self.odds.map_or(alone, |odds| odds.is_exact)
    }

    pub fn comment(&self) -> &Comment {
        &self.comment
    }

    pub fn remark(&self) -> Remark {
        self.comment.remark
    }

    /// How the guess did against the row that it broke at a cost.
    pub fn misfit(&self, rules: crate::Rules) -> Option<crate::round::Fit> {
        let Remark::Broke { index, row } = self.remark() else { return None };
        Some(crate::round::Fit::new(rules, self.row.guess.into(), index, row))
    }

    /// The index of the turn with the one thing to learn. Checking comes before any other habit.
    ///
    /// Of turns that are as bad, it is the first with the fewest codes. Those are rated at once, so
    /// the lesson seldom changes as the exact figures come in.
    pub fn lesson(turns: &[Self]) -> Option<usize> {
        let teaching = (0..turns.len()).rev().filter(|&it| turns[it].remark().habit().is_some());
        teaching.max_by_key(|&index| {
            let turn = &turns[index];
            (turn.remark().broken_row().is_some(), turn.verdict(), std::cmp::Reverse(turn.before))
        })
    }
}

/// How good a guess was. The better sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// No guess does better.
    Best,
    /// It costs up to 0.10 guesses.
    Good,
    /// It costs up to 0.30 guesses.
    Inaccuracy,
    /// It costs up to 0.70 guesses.
    Mistake,
    /// It costs more.
    Blunder,
}

impl Verdict {
    pub(super) fn of(cost: i32) -> Self {
        match cost {
            0 => Self::Best,
            ..=10 => Self::Good,
            11..=30 => Self::Inaccuracy,
            31..=70 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    /// Its name in the catalog and the styles.
    #[cfg(feature = "app")]
    pub fn key(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }
}

/// Throwing away a third of the chances that there were is as bad as wasting a turn.
pub(super) fn loss_within_limit(Stakes { codes, own, best, .. }: Stakes) -> i32 {
    match best.wins - own.wins {
        0 => cost(own.total - best.total, codes),
        lost => (300 * lost).div_ceil(best.wins).min(100) as i32,
    }
}

pub(super) fn cost(excess: u32, codes: usize) -> i32 {
    per_code(excess, codes).max((excess > 0).into())
}

/// A total as hundredths of a guess for each code.
pub(super) fn per_code(total: u32, codes: usize) -> i32 {
    ((u64::from(total) * 100 + codes as u64 / 2) / codes as u64) as i32
}

/// How much a guess lost weighs against one that perfect play needs. Calibrated by
/// examples/skill_scale.rs; see docs/coach.md.
const WEIGHT_OF_A_LOSS: i32 = 3;

/// A game in hundredths of a guess: `taken + owed = par + cost - luck`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Balance {
    pub(super) taken: i32,
    pub(super) owed: i32,
    pub(super) par: i32,
    pub(super) cost: i32,
    /// The same as the cost, except where the guess limit judged a turn otherwise.
    pub(super) loss: i32,
    pub(super) luck: i32,
    pub(super) is_exact: bool,
}

impl Balance {
    /// The guesses that were made.
    pub fn taken(&self) -> i32 {
        self.taken
    }

    /// What perfect play would still need where an unwon game stopped.
    pub fn owed(&self) -> i32 {
        self.owed
    }

    /// What perfect play averages.
    pub fn par(&self) -> i32 {
        self.par
    }

    /// What the player's choices added.
    pub fn cost(&self) -> i32 {
        self.cost
    }

    /// How much more the clues revealed than they do on average.
    pub fn luck(&self) -> i32 {
        self.luck
    }

    /// Whether every figure is proven rather than estimated.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }
}

#[cfg(feature = "app")]
impl Balance {
    /// From 100 for perfect choices, falling ever more slowly as they cost more, so that poor games
    /// still differ. Luck has no part in it.
    pub fn skill(&self) -> i32 {
        100 * self.par / (self.par + WEIGHT_OF_A_LOSS * self.loss).max(1)
    }

    pub fn fortune(&self) -> Fortune {
        match self.luck {
            100.. => Fortune::VeryLucky,
            25.. => Fortune::Lucky,
            -24.. => Fortune::Average,
            -99.. => Fortune::Unlucky,
            _ => Fortune::VeryUnlucky,
        }
    }
}

/// A game's luck in a word.
#[cfg(feature = "app")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fortune {
    VeryLucky,
    Lucky,
    Average,
    Unlucky,
    VeryUnlucky,
}

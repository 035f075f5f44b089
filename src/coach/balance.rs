/// The skill that goes with losing as many guesses as perfect play needs in all. Calibrated by
/// examples/skill_scale.rs; see docs/coach.md.
const POINTS_PER_PAR: i32 = 260;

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
    /// From 100 for perfect choices, falling as they cost more. Luck has no part in it.
    pub fn skill(&self) -> i32 {
        (100 - (POINTS_PER_PAR * self.loss + self.par - 1) / self.par.max(1)).max(0)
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

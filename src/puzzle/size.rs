use super::one_answer::without_limit;
use crate::rules::Rules;

/// The rule sets that the page offers puzzles in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Size {
    Easy,
    Lock,
    Classic,
    Super,
}

impl Size {
    /// The smallest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Lock, Self::Classic, Self::Super];

    pub fn rules(self) -> Rules {
        without_limit(self.preset())
    }

    /// The game that it is named after.
    pub fn preset(self) -> Rules {
        match self {
            Self::Easy => Rules::EASY,
            Self::Lock => Rules::LOCK,
            Self::Classic => Rules::CLASSIC,
            Self::Super => Rules::SUPER,
        }
    }

    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.rules() == without_limit(rules))
    }
}

use super::one_answer::without_limit;
use crate::rules::Rules;

/// The rule sets that the page offers puzzles in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Three different digits, as on a padlock.
    Lock,
    Classic,
    Super,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Super, Self::Lock];

    pub fn rules(self) -> Rules {
        without_limit(match self {
            Self::Lock => Rules::BULLS.to_builder().pegs(3).build().expect("three of ten digits"),
            Self::Classic => Rules::CLASSIC,
            Self::Super => Rules::SUPER,
        })
    }

    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.rules() == without_limit(rules))
    }
}

use crate::rules::{Row, Rules, TooLarge, Workload};

/// The harder ways to play a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
        if self.devious { Workload::Solving.check(rules) } else { Ok(()) }
    }
}

/// All that the codebreaker knows of a round. It has no secret, so nothing worked out from it can
/// give one away.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Transcript {
    /// The rules of the round.
    pub rules: Rules,
    /// The harder ways in force.
    pub difficulty: Difficulty,
    /// The rows so far.
    pub rows: Vec<Row>,
}

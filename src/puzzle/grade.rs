use crate::{
    coach::reasoning::Reasoner,
    rules::{ClueKind, Row, Rules},
};

/// The lowest level of reasoning that solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in a command, a save and the catalog.
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The grades that are worth looking for. Marks by place leave nothing to weigh or suppose.
    pub fn all_under(rules: Rules) -> &'static [Self] {
        if rules.clues() == ClueKind::Places { &[Self::Easy] } else { &Self::ALL }
    }

    /// The grade of rows that fit one code.
    pub(super) fn of(rules: Rules, rows: &[Row]) -> Self {
        let solves = |level| Reasoner::solves(rules, rows, level);
        match () {
            _ if solves(1) => Self::Easy,
            _ if solves(2) => Self::Medium,
            _ => Self::Hard,
        }
    }
}

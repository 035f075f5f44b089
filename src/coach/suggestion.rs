//! The codes left, and the best guess.

use super::class_sizes;
use crate::{
    rules::Code,
    solver::{BuiltIn, Position, limited::Stakes},
};

/// Up to this many codes are few enough to list.
pub(super) const FEW: usize = 12;

/// How many codes are left, and which once they are few.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Remaining {
    pub count: usize,
    pub few: Vec<Code>,
}

impl Remaining {
    pub fn new(position: &Position) -> Self {
        let codes = position.codes();
        Self {
            count: codes.len(),
            few: if codes.len() <= FEW { codes.to_vec() } else { Vec::new() },
        }
    }
}

/// The best guess, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Suggestion {
    pub guess: Code,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    OnlyCode,
    /// The guesses may run out, and it has the best chance.
    BestChance(Stakes),
    /// Against a devious codemaker, it leaves the `largest` class of the codes.
    LimitsDodging {
        codes: usize,
        largest: usize,
    },
    Splits {
        codes: usize,
        clues: usize,
        largest: usize,
        can_win: bool,
        is_proven: bool,
    },
}

impl Suggestion {
    /// `None` if no code fits the rows.
    pub fn new(position: &Position, is_devious: bool) -> Option<Self> {
        let chosen = BuiltIn::Master.next_move(position)?;
        let (sizes, can_win) =
            (class_sizes(position, chosen.guess), position.is_possible(chosen.guess));
        let (clues, largest) = (sizes.len(), sizes[0]);
        let reason = match position.codes().len() {
            1 => Reason::OnlyCode,
            codes if is_devious => Reason::LimitsDodging { codes, largest },
            _ if let Some(stakes) = chosen.stakes.filter(Stakes::risks_a_loss) => {
                Reason::BestChance(stakes)
            }
            codes => Reason::Splits { codes, clues, largest, can_win, is_proven: chosen.is_proven },
        };
        Some(Self { guess: chosen.guess, reason })
    }
}

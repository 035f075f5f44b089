//! The three steps of a hint. None of them can see a secret: a position has none.

use super::{
    deduction::{Deduction, deductions},
    fact::Fact,
    split::{Split, untried_symbols},
};
use crate::{
    round::notes::Notes,
    rules::{ClueKind, Code, Symbol},
    solver::{BuiltIn, Position, limited::Stakes},
};

/// Up to this many codes are few enough to list.
const FEW: usize = 12;

/// Step one: a deduction, or else advice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Hint {
    /// It refutes one of the player's notes.
    WrongNote(Deduction),
    Deduction(Deduction),
    Advice(Advice),
}

impl Hint {
    /// The simplest deduction that is neither in the player's notes nor among what they were told.
    /// One that refutes a note comes before all others.
    pub fn new(position: &Position, notes: &Notes, told: &Notes) -> Self {
        let rules = position.rules();
        let is_wrong = |fact: Fact| fact.refutes(rules, notes);
        let is_new = |fact: Fact| !fact.is_in(rules, notes) && !fact.is_in(rules, told);
        let useful =
            deductions(position).into_iter().filter(|it| is_wrong(it.fact) || is_new(it.fact));
        let simplest = useful.min_by_key(|it| {
            // What one `places` row proves can mostly be read straight off the board.
            let is_plain = rules.clues() == ClueKind::Places && it.rows.len() == 1;
            (!is_wrong(it.fact), is_plain, it.rows.len())
        });
        match simplest {
            Some(deduction) if is_wrong(deduction.fact) => Self::WrongNote(deduction),
            Some(deduction) => Self::Deduction(deduction),
            None => Self::Advice(Advice::new(position)),
        }
    }

    pub fn deduction(&self) -> Option<&Deduction> {
        match self {
            Self::WrongNote(deduction) | Self::Deduction(deduction) => Some(deduction),
            Self::Advice(_) => None,
        }
    }
}

/// What to do when there is nothing new to deduce.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Advice {
    OpenWithAMix,
    OpenWithAnything,
    Try(Vec<Symbol>),
    Suppose { place: usize, options: Vec<Symbol> },
    FindACodeThatFits,
    AllIsSettled,
}

impl Advice {
    pub fn new(position: &Position) -> Self {
        let (rules, codes) = (position.rules(), position.codes());
        if position.rows().is_empty() {
            return if rules.has_unlike_openings() {
                Self::OpenWithAMix
            } else {
                Self::OpenWithAnything
            };
        }
        let untried = untried_symbols(position);
        if codes.len() > FEW && !untried.is_empty() {
            return Self::Try(untried);
        }
        let options = |place: usize| -> Vec<Symbol> {
            let occurs = |it: &Symbol| codes.iter().any(|code| code.index_at(place) == it.index());
            rules.symbols().filter(occurs).collect()
        };
        let open =
            (0..rules.pegs()).map(|place| (place, options(place))).filter(|(_, it)| it.len() > 1);
        match open.min_by_key(|(_, options)| options.len()) {
            Some((place, options)) if options.len() < rules.colors() => {
                Self::Suppose { place, options }
            }
            Some(_) => Self::FindACodeThatFits,
            None => Self::AllIsSettled,
        }
    }
}

/// Step two: how many codes are left, and which once they are few.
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

/// Step three: the best guess, and why.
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
        let Split { clues, largest, can_win, .. } = Split::new(position, chosen.guess);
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

//! What to do when there is nothing new to deduce.

use super::suggestion::FEW;
use crate::{rules::Symbol, solver::Position};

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
        let is_possible = |it: &Symbol| codes.iter().any(|code| code.tally()[it.index()] > 0);
        let untried: Vec<_> = rules.untested(position.rows()).filter(is_possible).collect();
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

//! The pegs and markers that the coach points at.

use crate::{
    round::Fit,
    rules::{ClueKind, Symbol},
};

/// The part of a row that is being read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Light {
    /// After the scored rows comes the one being filled.
    pub row: usize,
    pub places: Vec<usize>,
    pub is_blacks_only: bool,
}

impl Light {
    pub fn whole(row: usize, pegs: usize) -> Self {
        Self { row, places: (0..pegs).collect(), is_blacks_only: false }
    }
}

impl Fit {
    /// The pegs to blame, in the scored row and in the one being filled, which has the given index.
    pub fn lights(self, open_row: usize) -> Vec<Light> {
        let (got, would, shown) =
            (self.row.clue, self.would, Vec::from_iter(self.row.guess.symbols()));
        let is_by_place = got.kind() == ClueKind::Places;
        let has_more_blacks = !is_by_place && would.correct() > got.correct();
        let has_more_markers = would.markers() > got.markers();
        let is_blamed = |place: usize| match () {
            _ if self.holds() => true,
            _ if is_by_place => self.differences().any(|it| it == place),
            _ if has_more_blacks => self.pegs.peg(place) == Some(shown[place]),
            // Where markers are missing, no one peg is at fault.
            _ => !has_more_markers || self.pegs.tally()[shown[place].index()] > 0,
        };
        let blamed: Vec<_> = (0..shown.len()).filter(|&place| is_blamed(place)).collect();
        let is_own = |&(place, symbol): &(usize, Symbol)| match () {
            _ if has_more_blacks => blamed.contains(&place),
            _ if is_by_place && blamed.contains(&place) => true,
            _ if is_by_place || has_more_markers => blamed.iter().any(|&it| shown[it] == symbol),
            _ => true,
        };
        let own = self.pegs.placed().filter(is_own).map(|(place, _)| place).collect();
        vec![
            Light { row: self.index, places: blamed, is_blacks_only: has_more_blacks },
            Light { row: open_row, places: own, is_blacks_only: false },
        ]
    }
}

use crate::{
    coach::{Light, fact::Fact},
    rules::{PartialCode, Row, Symbol},
};

/// One step toward a guess. It reads one row at most, and all the steps before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct BuildStep {
    pub idea: Idea,
    pub row: Option<usize>,
    /// Otherwise it is proven: its facts follow from its row and the steps before it.
    pub is_chosen: bool,
    pub facts: Vec<Fact>,
    /// The pegs that it adds to the guess.
    pub added: Vec<Symbol>,
    /// After it: the pegs that wait for a place, and those that have one.
    pub in_hand: Vec<Symbol>,
    pub placed: PartialCode,
}

/// What a step does. `earned` is how many of the markers that it reads were explained before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Idea {
    /// Keeps those of the player's pegs that can stay.
    Keep { dropped: usize },
    /// Says which pegs earn a row's markers.
    Colors { earned: usize },
    /// Finds symbols for the pegs that no row speaks of.
    Fill { is_untested: bool },
    /// Says which pegs earn a row's black markers.
    Places { earned: usize },
    /// Keeps pegs out of the places in which a row had them.
    Move,
    /// Places what is left.
    Rest,
}

impl Idea {
    /// Its name in JSON and the catalog.
    pub fn key(self) -> &'static str {
        match self {
            Self::Keep { .. } => "keep",
            Self::Colors { .. } => "colors",
            Self::Fill { .. } => "fill",
            Self::Places { .. } => "places",
            Self::Move => "move",
            Self::Rest => "rest",
        }
    }

    pub fn is_about_places(self) -> bool {
        matches!(self, Self::Places { .. } | Self::Move | Self::Rest)
    }
}

impl BuildStep {
    /// The pegs that it puts in the row, each after its place.
    pub fn dropped_in(&self) -> impl Iterator<Item = (usize, Symbol)> {
        self.placed
            .placed()
            .filter(|&(place, symbol)| self.facts.contains(&Fact::At(symbol, place)))
    }

    /// The pegs of its row that earn the markers, or else those that must go.
    pub fn light(&self, rows: &[Row]) -> Option<Light> {
        let (row, is_blacks_only) = (self.row?, self.idea.is_about_places());
        let mut earning: Vec<_> =
            self.placed.placed().map(|it| it.1).chain(self.in_hand.clone()).collect();
        let mut is_lit = |place: usize, symbol: Symbol| match self.idea {
            Idea::Move => self.facts.contains(&Fact::NotAt(symbol, place)),
            Idea::Places { .. } => self.placed.peg(place) == Some(symbol),
            _ if rows[row].clue.markers() == 0 => true,
            _ => earning.iter().position(|&it| it == symbol).map(|it| earning.remove(it)).is_some(),
        };
        let pegs = rows.get(row)?.guess.symbols().enumerate();
        let places = pegs.filter(|&(place, symbol)| is_lit(place, symbol)).map(|it| it.0).collect();
        Some(Light { row, places, is_blacks_only })
    }
}

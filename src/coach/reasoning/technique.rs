use super::{
    Knowledge, counting,
    findings::{Findings, Line},
    one_row, two_rows,
};
use crate::rules::ClueKind;

/// A way to reason. docs/coach.md explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Technique {
    Impossible,
    RowFails,
    ReadMarks,
    NoMarkers,
    OneColor,
    NoBlacks,
    BlacksLeft,
    MarkersNeed,
    MarkersTaken,
    BlacksTaken,
    CodeIsFull,
    OnlyPlaces,
    OnlySymbol,
    CodeNeedsMore,
    NoWhiteLeft,
    AllFound,
    Leftover,
    ComparePlaces,
    CompareSymbols,
    AddRows,
    AddLeftover,
    AddPlaces,
    Suppose,
}

impl Technique {
    /// Those of levels 1 and 2, the plainest first. The first two find only contradictions.
    pub const DIRECT: [Self; 22] = [
        Self::Impossible,
        Self::RowFails,
        Self::ReadMarks,
        Self::NoMarkers,
        Self::OneColor,
        Self::NoBlacks,
        Self::BlacksLeft,
        Self::MarkersNeed,
        Self::MarkersTaken,
        Self::BlacksTaken,
        Self::CodeIsFull,
        Self::OnlyPlaces,
        Self::OnlySymbol,
        Self::CodeNeedsMore,
        Self::NoWhiteLeft,
        Self::AllFound,
        Self::Leftover,
        Self::ComparePlaces,
        Self::CompareSymbols,
        Self::AddRows,
        Self::AddLeftover,
        Self::AddPlaces,
    ];

    /// Its name in JSON and the catalog.
    pub fn key(self) -> &'static str {
        match self {
            Self::Impossible => "impossible",
            Self::RowFails => "row-fails",
            Self::ReadMarks => "read-marks",
            Self::NoMarkers => "no-markers",
            Self::OneColor => "one-color",
            Self::NoBlacks => "no-blacks",
            Self::BlacksLeft => "blacks-left",
            Self::MarkersNeed => "markers-need",
            Self::MarkersTaken => "markers-taken",
            Self::BlacksTaken => "blacks-taken",
            Self::CodeIsFull => "code-is-full",
            Self::OnlyPlaces => "only-places",
            Self::OnlySymbol => "only-symbol",
            Self::CodeNeedsMore => "code-needs-more",
            Self::NoWhiteLeft => "no-white-left",
            Self::AllFound => "all-found",
            Self::Leftover => "leftover",
            Self::ComparePlaces => "compare",
            Self::CompareSymbols => "compare-colors",
            Self::AddRows => "add",
            Self::AddLeftover => "add-leftover",
            Self::AddPlaces => "add-places",
            Self::Suppose => "suppose",
        }
    }

    pub fn level(self) -> u8 {
        if self == Self::Suppose { 3 } else { self.rows_read().max(1) as u8 }
    }

    /// Whether it reads only the black markers.
    pub fn reads_blacks(self) -> bool {
        matches!(
            self,
            Self::NoBlacks
                | Self::BlacksLeft
                | Self::BlacksTaken
                | Self::ComparePlaces
                | Self::AddPlaces
        )
    }

    pub(super) fn rows_read(self) -> usize {
        match self {
            Self::Impossible
            | Self::CodeIsFull
            | Self::OnlyPlaces
            | Self::OnlySymbol
            | Self::CodeNeedsMore => 0,
            Self::ComparePlaces
            | Self::CompareSymbols
            | Self::AddRows
            | Self::AddLeftover
            | Self::AddPlaces => 2,
            _ => 1,
        }
    }

    /// A `places` row says all that it can at once, and a `correct` row has only black markers.
    pub(super) fn suits(self, clues: ClueKind) -> bool {
        match clues {
            ClueKind::Counts => self != Self::ReadMarks,
            ClueKind::Places => self == Self::ReadMarks || self.rows_read() == 0,
            ClueKind::Correct => {
                self.reads_blacks()
                    || self.rows_read() == 0
                    || matches!(self, Self::RowFails | Self::OneColor)
            }
        }
    }

    pub(super) fn apply<'a>(self, known: &'a Knowledge, lines: &[&Line]) -> Findings<'a> {
        let mut findings = Findings::new(known);
        let found = &mut findings;
        match (self, lines) {
            (Self::Impossible, []) => counting::impossible(known, found),
            (Self::RowFails, [line]) => one_row::row_fails(known, line, found),
            (Self::ReadMarks, [line]) => one_row::read_marks(known, line, found),
            (Self::NoMarkers, [line]) => one_row::no_markers(known, line, found),
            (Self::OneColor, [line]) => one_row::one_color(known, line, found),
            (Self::NoBlacks, [line]) => one_row::no_blacks(known, line, found),
            (Self::BlacksLeft, [line]) => one_row::blacks_left(known, line, found),
            (Self::MarkersNeed, [line]) => one_row::markers_need(known, line, found),
            (Self::MarkersTaken, [line]) => one_row::markers_taken(known, line, found),
            (Self::BlacksTaken, [line]) => one_row::blacks_taken(known, line, found),
            (Self::CodeIsFull, []) => counting::code_is_full(known, found),
            (Self::OnlyPlaces, []) => counting::only_places(known, found),
            (Self::OnlySymbol, []) => counting::only_symbol(known, found),
            (Self::CodeNeedsMore, []) => counting::code_needs_more(known, found),
            (Self::NoWhiteLeft, [line]) => one_row::no_white_left(known, line, found),
            (Self::AllFound, [_]) => one_row::all_found(known, lines, found),
            (Self::Leftover, [_]) => one_row::leftover(known, lines, found),
            (Self::ComparePlaces, [one, other]) => {
                two_rows::compare_places(known, one, other, found)
            }
            (Self::CompareSymbols, [one, other]) => {
                two_rows::compare_symbols(known, one, other, found)
            }
            (Self::AddRows, [_, _]) => one_row::all_found(known, lines, found),
            (Self::AddLeftover, [_, _]) => one_row::leftover(known, lines, found),
            (Self::AddPlaces, [one, other]) => two_rows::add_places(known, one, other, found),
            _ => {}
        }
        findings
    }
}

//! Every way to reason, each described once. docs/coach.md explains them.

use super::{
    Knowledge, counting,
    findings::{Findings, Line},
    one_row, two_rows,
};
use crate::rules::ClueKind::{self, Correct, Counts, Places};
use Markers::{All, Blacks};
use Method::{NoRow, OneRow, Supposition, TwoRows};

/// What a technique reads, and the function that reads it.
#[derive(Clone, Copy)]
enum Method {
    NoRow(fn(&Knowledge, &mut Findings)),
    OneRow(fn(&Knowledge, &Line, &mut Findings)),
    TwoRows(fn(&Knowledge, &Line, &Line, &mut Findings)),
    /// The reasoner builds it out of the other techniques.
    Supposition,
}

/// The markers that a technique reads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Markers {
    All,
    Blacks,
}

struct Description {
    key: &'static str,
    method: Method,
    markers: Markers,
    /// The kinds of clue under which it is tried.
    clues: &'static [ClueKind],
}

/// Makes the enum, its list and its descriptions from one table, so that none can lack an entry.
macro_rules! techniques {
    ($($name:ident: $key:literal, $method:expr, $markers:ident, $clues:expr;)*) => {
        /// A way to reason.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
        pub enum Technique {
            $($name),*
        }

        impl Technique {
            /// In the order in which they are tried.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            fn description(self) -> &'static Description {
                match self {
                    $(Self::$name => &Description {
                        key: $key,
                        method: $method,
                        markers: $markers,
                        clues: $clues,
                    }),*
                }
            }
        }
    };
}

// The plainest come first; the first two find only contradictions. A `places` row says all that it
// can at once, and a `correct` row has only black markers.
techniques! {
    Impossible:     "impossible",      NoRow(counting::impossible),        All,    ClueKind::ALL;
    RowFails:       "row-fails",       OneRow(one_row::row_fails),         All,    &[Counts, Correct];
    ReadMarks:      "read-marks",      OneRow(one_row::read_marks),        All,    &[Places];
    NoMarkers:      "no-markers",      OneRow(one_row::no_markers),        All,    &[Counts];
    OneColor:       "one-color",       OneRow(one_row::one_color),         All,    &[Counts, Correct];
    NoBlacks:       "no-blacks",       OneRow(one_row::no_blacks),         Blacks, &[Counts, Correct];
    BlacksLeft:     "blacks-left",     OneRow(one_row::blacks_left),       Blacks, &[Counts, Correct];
    MarkersNeed:    "markers-need",    OneRow(one_row::markers_need),      All,    &[Counts];
    MarkersTaken:   "markers-taken",   OneRow(one_row::markers_taken),     All,    &[Counts];
    BlacksTaken:    "blacks-taken",    OneRow(one_row::blacks_taken),      Blacks, &[Counts, Correct];
    CodeIsFull:     "code-is-full",    NoRow(counting::code_is_full),      All,    ClueKind::ALL;
    OnlyPlaces:     "only-places",     NoRow(counting::only_places),       All,    ClueKind::ALL;
    OnlySymbol:     "only-symbol",     NoRow(counting::only_symbol),       All,    ClueKind::ALL;
    CodeNeedsMore:  "code-needs-more", NoRow(counting::code_needs_more),   All,    ClueKind::ALL;
    NoWhiteLeft:    "no-white-left",   OneRow(one_row::no_white_left),     All,    &[Counts];
    AllFound:       "all-found",       OneRow(one_row::all_found),         All,    &[Counts];
    Leftover:       "leftover",        OneRow(one_row::leftover),          All,    &[Counts];
    ComparePlaces:  "compare",         TwoRows(two_rows::compare_places),  Blacks, &[Counts, Correct];
    CompareSymbols: "compare-colors",  TwoRows(two_rows::compare_symbols), All,    &[Counts];
    AddRows:        "add",             TwoRows(two_rows::add_rows),        All,    &[Counts];
    AddLeftover:    "add-leftover",    TwoRows(two_rows::add_leftover),    All,    &[Counts];
    AddPlaces:      "add-places",      TwoRows(two_rows::add_places),      Blacks, &[Counts, Correct];
    Suppose:        "suppose",         Supposition,                        All,    ClueKind::ALL;
}

impl Technique {
    /// Its name in JSON and the catalog.
    pub fn key(self) -> &'static str {
        self.description().key
    }

    pub fn level(self) -> u8 {
        self.rows_read().map_or(3, |rows| rows.max(1) as u8)
    }

    /// Whether it reads only the black markers.
    pub fn reads_blacks(self) -> bool {
        self.description().markers == Blacks
    }

    pub(super) fn finds_only_faults(self) -> bool {
        matches!(self, Self::Impossible | Self::RowFails)
    }

    /// `None` for a supposition, which reads as many as its steps do.
    pub(super) fn rows_read(self) -> Option<usize> {
        match self.description().method {
            NoRow(_) => Some(0),
            OneRow(_) => Some(1),
            TwoRows(_) => Some(2),
            Supposition => None,
        }
    }

    pub(super) fn suits(self, clues: ClueKind) -> bool {
        self.description().clues.contains(&clues)
    }

    /// `lines` are as many as it reads.
    pub(super) fn apply<'a>(self, known: &'a Knowledge, lines: &[&Line]) -> Findings<'a> {
        let mut found = Findings::new(known);
        match self.description().method {
            NoRow(find) => find(known, &mut found),
            OneRow(find) => find(known, lines[0], &mut found),
            TwoRows(find) => find(known, lines[0], lines[1], &mut found),
            Supposition => {}
        }
        found
    }
}

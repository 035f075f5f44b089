//! The fit check in words.

use super::{Catalog, Say};
use crate::{
    game::{CheckError, Explanation},
    round::Fit,
    rules::{Clue, ClueKind},
    say,
};

impl Catalog {
    /// The clue that a row would have got, beside the one that it got. A guess that `is_past` has
    /// been played.
    pub fn fit(&self, fit: Fit, is_past: bool) -> String {
        let (row, is_whole, got) = (fit.index + 1, fit.pegs.whole().is_some(), fit.row.clue);
        let Some(place) = fit.differences().next() else {
            return say!(self, "fit-holds", row = row, whole = is_whole);
        };
        let case = match (is_whole, is_past) {
            (false, _) => "open",
            (true, false) => "whole",
            (true, true) => "past",
        };
        if got.kind() != ClueKind::Places {
            let (would, got) = (self.markers_of(fit.would), self.markers_of(got));
            return say!(self, "fit-markers", case = case, row = row, would = would, got = got);
        }
        let mark = |clue: Clue| say!(self, "fit-mark-name", mark = clue.marks()[place].key());
        say!(
            self,
            "fit-mark",
            case = case,
            row = row,
            place = place + 1,
            symbol = self.paragraph(fit.row.guess.symbols().nth(place).map(|it| self.noun(it))),
            would = mark(fit.would),
            got = mark(got)
        )
    }

    /// Which rows the row being filled breaks, by their indexes.
    pub fn breaks(&self, rows: &[usize]) -> String {
        say!(self, "fit-breaks", count = rows.len(), rows = self.numbers(rows))
    }

    /// Why a row was not played, in whole sentences.
    pub fn refusal(&self, error: &CheckError) -> String {
        let why = error.broken_row().map(|fit| self.fit(fit, false));
        self.paragraph([self.sentence(error)].into_iter().chain(why))
    }

    fn markers_of(&self, clue: Clue) -> String {
        let (blacks, whites) = (clue.correct(), clue.misplaced());
        match (blacks, whites) {
            (0, 0) => say!(self, "clue-no-markers"),
            (_, 0) => say!(self, "clue-blacks", blacks = blacks),
            (0, _) => say!(self, "clue-whites", whites = whites),
            _ => say!(self, "clue-both", blacks = blacks, whites = whites),
        }
    }
}

impl Say for Explanation {
    fn say(&self, text: &Catalog) -> String {
        match self.is_repeat {
            true => say!(text, "fit-repeats", row = self.fit.index + 1),
            false => text.fit(self.fit, false),
        }
    }
}

//! Why each technique works, in words.

use super::Catalog;
use crate::{
    coach::reasoning::{Fault, Knowledge, Shortage, Step, Technique},
    rules::{Row, Rules, Symbol},
    say,
};

/// A row that a step reads, with the markers that its technique counts.
#[derive(Clone, Copy)]
struct Cited {
    number: usize,
    row: Row,
    markers: usize,
}

impl Catalog {
    /// Why what a step starts from is enough. `rows` are the game's rows, which it cites by index.
    pub(super) fn why(&self, rules: Rules, rows: &[Row], step: &Step) -> String {
        let given = Knowledge::new(rules).with(step.given.iter().copied());
        if let Some(fault) = step.fault {
            return self.fault(fault, &given, &step.rows);
        }
        let cite = |&index: &usize| {
            let row = rows[index];
            let whites = if step.technique.reads_blacks() { 0 } else { row.clue.misplaced() };
            Cited { number: index + 1, row, markers: row.clue.correct() + whites }
        };
        let mut cited: Vec<_> = step.rows.iter().map(cite).collect();
        // Of two rows that are compared, the second is then the one that gained.
        cited.sort_by_key(|it| it.markers);
        let markers: usize = cited.iter().map(|it| it.markers).sum();
        let (alphabet, pegs) = (rules.alphabet(), rules.pegs());
        let symbols = subjects(step).into_iter().map(|it| self.noun(it));
        let rows = self.numbers(&step.rows);
        match step.technique {
            // The first two end in a fault, and a supposition is told by its inner steps.
            Technique::Impossible | Technique::RowFails | Technique::Suppose => String::new(),
            Technique::OnlySymbol => {
                say!(self, "why-only-symbol", count = step.facts.len(), alphabet = alphabet)
            }
            Technique::OnlyPlaces => say!(self, "why-only-places", symbols = self.all_of(symbols)),
            Technique::CodeIsFull => say!(self, "why-code-is-full", pegs = pegs),
            Technique::CodeNeedsMore => {
                say!(self, "why-code-needs-more", pegs = pegs, alphabet = alphabet)
            }
            Technique::ReadMarks => say!(self, "why-read-marks", row = rows),
            Technique::NoMarkers => say!(self, "why-no-markers", row = rows, alphabet = alphabet),
            Technique::OneColor => {
                let symbol = self.series(cited[0].row.guess.symbols().take(1));
                say!(self, "why-one-color", row = rows, symbol = symbol, markers = markers)
            }
            Technique::NoBlacks => say!(self, "why-no-blacks", row = rows),
            Technique::BlacksLeft => say!(self, "why-blacks-left", row = rows, blacks = markers),
            Technique::BlacksTaken => say!(self, "why-blacks-taken", row = rows, blacks = markers),
            Technique::MarkersNeed => {
                let tally = cited[0].row.guess.tally();
                let most = given.sum(|it| given.max[it].min(tally[it])) as usize;
                say!(
                    self,
                    "why-markers-need",
                    row = rows,
                    markers = markers,
                    most = most,
                    spare = most.saturating_sub(markers)
                )
            }
            Technique::MarkersTaken => {
                let tally = cited[0].row.guess.tally();
                let all = given.sum(|it| given.min[it].min(tally[it])) == markers as i32;
                say!(self, "why-markers-taken", row = rows, markers = markers, explained = all)
            }
            Technique::NoWhiteLeft => {
                let (whites, symbols) = (cited[0].row.clue.misplaced(), self.any_of(symbols));
                say!(self, "why-no-white-left", row = rows, whites = whites, symbols = symbols)
            }
            Technique::AllFound => say!(
                self,
                "why-all-found",
                row = rows,
                markers = markers,
                pegs = pegs,
                alone = markers == pegs
            ),
            Technique::Leftover => say!(
                self,
                "why-leftover",
                row = rows,
                markers = markers,
                pegs = pegs,
                symbols = self.any_of(symbols)
            ),
            Technique::ComparePlaces => self.compared_places(rows, cited[0], cited[1]),
            Technique::CompareSymbols => self.compared_symbols(rules, cited[0], cited[1]),
            Technique::AddPlaces => say!(self, "why-add-places", rows = rows, blacks = markers),
            Technique::AddRows => say!(
                self,
                "why-add",
                rows = rows,
                markers = markers,
                pegs = pegs,
                plain = markers == pegs
            ),
            Technique::AddLeftover => say!(
                self,
                "why-add-leftover",
                rows = rows,
                markers = markers,
                pegs = pegs,
                symbols = self.any_of(symbols)
            ),
        }
    }

    fn fault(&self, fault: Fault, given: &Knowledge, rows: &[usize]) -> String {
        let rows = self.numbers(rows);
        match fault {
            Fault::Facts => {
                given.shortage().map(|it| self.shortage(given.rules, it)).unwrap_or_default()
            }
            Fault::TooManyMarkers => say!(self, "fault-too-many-markers", row = rows),
            Fault::TooFewMarkers => say!(self, "fault-too-few-markers", row = rows),
            Fault::TooManyBlacks => say!(self, "fault-too-many-blacks", row = rows),
            Fault::TooFewBlacks => say!(self, "fault-too-few-blacks", row = rows),
            Fault::Rows => say!(self, "fault-rows", rows = rows),
        }
    }

    fn shortage(&self, rules: Rules, shortage: Shortage) -> String {
        let (alphabet, pegs) = (rules.alphabet(), rules.pegs());
        match shortage {
            Shortage::TwoInAPlace { symbols, place } => {
                say!(
                    self,
                    "fault-two-in-a-place",
                    place = place + 1,
                    symbols = self.all_of(symbols.map(|it| self.noun(it)))
                )
            }
            Shortage::Barred { symbol, place } => {
                say!(self, "fault-barred", place = place + 1, symbol = self.noun(symbol))
            }
            Shortage::NoRoom { symbol, needed, room } => {
                say!(
                    self,
                    "fault-no-room",
                    symbol = symbol,
                    color = symbol.name(),
                    copies = needed,
                    room = room,
                    alphabet = alphabet
                )
            }
            Shortage::BarePlace(place) => {
                say!(self, "fault-bare-place", place = place + 1, alphabet = alphabet)
            }
            Shortage::TooManyPegs(needed) => {
                say!(self, "fault-too-many-pegs", needed = needed, pegs = pegs)
            }
            Shortage::TooFewPegs(left) => {
                say!(self, "fault-too-few-pegs", left = left, pegs = pegs)
            }
        }
    }

    fn compared_places(&self, rows: String, less: Cited, more: Cited) -> String {
        let (one, other) = (less.row.guess, more.row.guess);
        let differs = |&place: &usize| one.index_at(place) != other.index_at(place);
        let places: Vec<_> = (0..one.pegs()).filter(differs).collect();
        say!(
            self,
            "why-compare",
            rows = rows,
            all = places.len() == one.pegs(),
            count = places.len(),
            places = self.numbers(&places),
            more = more.number,
            gain = more.markers - less.markers
        )
    }

    fn compared_symbols(&self, rules: Rules, less: Cited, more: Cited) -> String {
        let surplus = |of: Cited, over: Cited| {
            let (of, over) = (of.row.guess.tally(), over.row.guess.tally());
            let extra =
                |symbol: Symbol| match of[symbol.index()].saturating_sub(over[symbol.index()]) {
                    0 => None,
                    1 => Some(self.noun(symbol)),
                    copies => Some(say!(
                        self,
                        "so-many-pegs",
                        symbol = symbol,
                        color = symbol.name(),
                        copies = copies,
                        alphabet = rules.alphabet()
                    )),
                };
            self.all_of(rules.symbols().filter_map(extra))
        };
        say!(
            self,
            "why-compare-colors",
            more = more.number,
            less = less.number,
            added = surplus(more, less),
            dropped = surplus(less, more),
            gain = more.markers - less.markers
        )
    }
}

/// The symbols that a step finds something out about.
fn subjects(step: &Step) -> Vec<Symbol> {
    let mut symbols: Vec<_> = step.facts.iter().map(|fact| fact.symbol()).collect();
    symbols.sort_unstable();
    symbols.dedup();
    symbols
}

//! What `places` clues have said outright.

use crate::rules::{ClueKind, MAX_SYMBOLS, Mark, Row, Rules, Symbol};

/// What `places` clues have said outright about each symbol. `counts` clues say nothing outright.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SymbolMarks {
    rules: Rules,
    /// For each symbol and [`Mark`], one bit per place in which the symbol got that mark.
    places: [[u8; 3]; MAX_SYMBOLS],
}

impl SymbolMarks {
    pub fn new(rules: Rules, rows: &[Row]) -> Self {
        let mut places = [[0; 3]; MAX_SYMBOLS];
        for row in rows.iter().filter(|row| row.clue.kind() == ClueKind::Places) {
            for (place, (symbol, &mark)) in row.guess.symbols().zip(row.clue.marks()).enumerate() {
                places[symbol.index()][mark as usize] |= 1 << place;
            }
        }
        Self { rules, places }
    }

    /// The best mark that a symbol has had. A spare copy marked absent does not make it absent.
    pub fn mark(&self, symbol: Symbol) -> Option<Mark> {
        [Mark::Correct, Mark::Misplaced, Mark::Absent]
            .into_iter()
            .find(|&mark| self.places[symbol.index()][mark as usize] != 0)
    }

    /// The places in which a symbol got a mark.
    fn places(&self, symbol: Symbol, mark: Mark) -> Vec<usize> {
        let bits = self.places[symbol.index()][mark as usize];
        (0..self.rules.pegs()).filter(|place| bits >> place & 1 == 1).collect()
    }

    /// The symbols whose best mark is this one, each with the places in which it got it.
    pub fn marked(&self, mark: Mark) -> Vec<(Symbol, Vec<usize>)> {
        let symbols = self.rules.symbols().filter(|&symbol| self.mark(symbol) == Some(mark));
        symbols.map(|symbol| (symbol, self.places(symbol, mark))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spare_copy_does_not_mark_a_symbol_absent() {
        let rules = Rules::CLASSIC.to_builder().clues(ClueKind::Places).build().unwrap();
        let shown = SymbolMarks::new(rules, &[rules.parse_row("bbww=m---").unwrap()]);
        let marks: Vec<_> = rules.symbols().take(3).map(|symbol| shown.mark(symbol)).collect();
        assert_eq!(marks, [Some(Mark::Misplaced), Some(Mark::Absent), None]);
    }
}

use crate::{
    rules::{ClueKind, MAX_SYMBOLS, Mark, Row, Rules, Symbol},
    words,
};

/// What `places` clues have said outright about each symbol. `counts` clues say nothing outright.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    rules: Rules,
    /// For each symbol and [`Mark`], one bit per place in which the symbol got that mark.
    places: [[u8; 3]; MAX_SYMBOLS],
}

impl Shown {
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
    pub fn places(&self, symbol: Symbol, mark: Mark) -> Vec<usize> {
        let bits = self.places[symbol.index()][mark as usize];
        (0..self.rules.pegs()).filter(|place| bits >> place & 1 == 1).collect()
    }

    /// Tracker's three memories, as clauses: what it keeps, what it must move, what it drops.
    pub fn reasoning(&self) -> Vec<String> {
        let clause = |verb: &str, mark| {
            let describe = |symbol| {
                let places = words::numbered("place", &self.places(symbol, mark));
                match mark {
                    Mark::Correct => format!("{symbol} in {places}"),
                    Mark::Misplaced => format!("{symbol} (tried in {places})"),
                    Mark::Absent => symbol.to_string(),
                }
            };
            let marked = self.rules.symbols().filter(|&symbol| self.mark(symbol) == Some(mark));
            let items: Vec<_> = marked.map(describe).collect();
            let join = if mark == Mark::Absent { words::alternatives } else { words::list };
            (!items.is_empty()).then(|| format!("{verb} {}", join(&items)))
        };
        let clauses = [
            clause("keeps", Mark::Correct),
            clause("must move", Mark::Misplaced),
            clause("knows you have no", Mark::Absent),
        ];
        clauses.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Options;

    #[test]
    fn reasoning_names_all_three_memories() {
        let rules = Rules::DIGITS;
        let rows = ["8126=----", "3097=mmc-"].map(|row| rules.parse_row(row).unwrap());
        assert_eq!(
            Shown::new(rules, &rows).reasoning(),
            [
                "keeps 9 in place 3",
                "must move 0 (tried in place 2) and 3 (tried in place 1)",
                "knows you have no 1, 2, 6, 7 or 8"
            ]
        );
    }

    #[test]
    fn a_spare_copy_does_not_mark_a_symbol_absent() {
        let rules = Options::read(|name| (name == "clues").then_some("places")).unwrap();
        let shown = Shown::new(rules, &[rules.parse_row("bbww=m---").unwrap()]);
        let marks: Vec<_> = rules.symbols().take(3).map(|symbol| shown.mark(symbol)).collect();
        assert_eq!(marks, [Some(Mark::Misplaced), Some(Mark::Absent), None]);
    }
}

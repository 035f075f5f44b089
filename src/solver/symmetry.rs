//! Guesses that differ only by a relabeling which leaves the rows as they are, are equally good.
//! Searches try just the first of each such family.

use super::relabeling::Relabeling;
use crate::rules::{Code, MAX_SYMBOLS, Row, Rules};

/// One bit for each symbol.
pub type SymbolSet = u16;

#[derive(Clone)]
pub struct Symmetry {
    rules: Rules,
    /// Relabelings that turn every row so far into itself. They leave the unplayed symbols unbound.
    relabelings: Vec<Relabeling>,
    unplayed: SymbolSet,
}

pub fn symbols_in(code: Code) -> SymbolSet {
    (0..code.pegs()).fold(0, |set, place| set | 1 << code.index_at(place))
}

impl Symmetry {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            relabelings: Relabeling::of_places(rules.pegs()),
            unplayed: (1 << rules.colors()) - 1,
        }
    }

    pub fn after(&self, row: Row) -> Self {
        let kept = self.relabelings.iter().filter_map(|it| it.bind(row.guess, row.guess));
        Self {
            rules: self.rules,
            relabelings: kept.filter(|it| it.row(self.rules, row) == row).collect(),
            unplayed: self.unplayed & !symbols_in(row.guess),
        }
    }

    /// The part of it that moves no place.
    pub fn of_symbols(&self) -> Self {
        Self { relabelings: self.relabelings[..1].to_vec(), ..*self }
    }

    /// A test that passes the first guess of each family. `alive` holds the symbols that occur in
    /// the codes still possible; the others are interchangeable too.
    pub fn filter(&self, alive: SymbolSet) -> impl Fn(Code) -> bool {
        let dead = ((1 << self.rules.colors()) - 1) & !alive;
        let fresh = self.unplayed & alive;
        let is_trivial =
            self.relabelings.len() == 1 && dead.count_ones() < 2 && fresh.count_ones() < 2;
        move |guess| {
            is_trivial || !self.relabelings.iter().any(|it| self.lowers(it, guess, dead, fresh))
        }
    }

    /// Whether a relabeling turns the guess into an earlier code, when the dead and the fresh
    /// symbols each take the lowest names of their kind.
    fn lowers(
        &self,
        relabeling: &Relabeling,
        guess: Code,
        mut dead: SymbolSet,
        mut fresh: SymbolSet,
    ) -> bool {
        let all_dead = dead;
        let mut given = [None; MAX_SYMBOLS];
        for place in 0..guess.pegs() {
            let symbol = relabeling.source_symbol(guess, place);
            let name = *given[symbol].get_or_insert_with(|| match all_dead >> symbol & 1 {
                1 if self.rules.repeats() => all_dead.trailing_zeros() as u8,
                1 => take_lowest(&mut dead),
                _ => relabeling
                    .name_of(symbol)
                    .map_or_else(|| take_lowest(&mut fresh), |name| name as u8),
            });
            if usize::from(name) != guess.index_at(place) {
                return usize::from(name) < guess.index_at(place);
            }
        }
        false
    }
}

fn take_lowest(set: &mut SymbolSet) -> u8 {
    let lowest = set.trailing_zeros();
    *set &= *set - 1;
    lowest as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classic_has_the_published_numbers_of_distinct_guesses() {
        let rules = Rules::CLASSIC;
        let distinct = |symmetry: &Symmetry| {
            let is_first = symmetry.filter(0b11_1111);
            rules.codes().filter(|&code| is_first(code)).collect::<Vec<_>>()
        };
        let start = Symmetry::new(rules);
        let openings = distinct(&start);
        let replies =
            openings.iter().map(|&guess| distinct(&start.after(rules.row(guess, guess))).len());
        assert_eq!(format!("{openings:?}"), "[bbbb, bbbw, bbww, bbwg, bwgy]");
        assert_eq!(replies.collect::<Vec<_>>(), [12, 53, 39, 130, 57]);
    }
}

use crate::{
    rules::{Clue, Code, MAX_PEGS, MAX_SYMBOLS, Mark, Row, Rules},
    split_mix::SplitMix,
};

const UNBOUND: u8 = u8::MAX;

/// A rearrangement of places and a renaming of symbols, which changes a game in name only.
/// The renaming may be partial, and grows through [`Self::bind`].
#[derive(Clone, Copy)]
pub struct Relabeling {
    /// For each place, the place whose peg moves there.
    sources: [u8; MAX_PEGS],
    names: [u8; MAX_SYMBOLS],
}

impl Relabeling {
    const STILL: Self = Self { sources: [0, 1, 2, 3, 4, 5, 6, 7], names: [UNBOUND; MAX_SYMBOLS] };

    /// Rearrangements of places with no symbol renamed yet, the identity first. Beyond six pegs
    /// there are too many, and these are just the swaps of two places.
    pub fn of_places(pegs: usize) -> Vec<Self> {
        let mut all = vec![Self::STILL];
        for last in 1..pegs {
            for index in 0..if pegs <= 6 { all.len() } else { 1 } {
                for other in 0..last {
                    let mut swapped = all[index];
                    swapped.sources.swap(other, last);
                    all.push(swapped);
                }
            }
        }
        all
    }

    pub fn shuffled(rules: Rules, seed: u32) -> Self {
        let (mut shuffled, mut generator) = (Self::STILL.completed(), SplitMix(seed.into()));
        generator.shuffle(&mut shuffled.sources[..rules.pegs()]);
        generator.shuffle(&mut shuffled.names[..rules.colors()]);
        shuffled
    }

    /// Renames whatever more it takes to turn `from` into `to`, if that can be done.
    pub fn bind(mut self, from: Code, to: Code) -> Option<Self> {
        for place in 0..from.pegs() {
            let (symbol, name) = (self.source_symbol(from, place), to.index_at(place) as u8);
            if self.names[symbol] == UNBOUND && !self.names.contains(&name) {
                self.names[symbol] = name;
            }
            if self.names[symbol] != name {
                return None;
            }
        }
        Some(self)
    }

    /// The symbol that moves to a place, before it is renamed.
    #[inline]
    pub fn source_symbol(&self, code: Code, place: usize) -> usize {
        code.index_at(self.sources[place].into())
    }

    #[inline]
    pub fn name_of(&self, symbol: usize) -> Option<usize> {
        (self.names[symbol] != UNBOUND).then_some(self.names[symbol].into())
    }

    /// A row as it reads after relabeling. Its symbols must all be bound.
    pub fn row(&self, rules: Rules, row: Row) -> Row {
        let guess =
            Code::from_fn(rules, |place| self.names[self.source_symbol(row.guess, place)].into());
        let mut marks = [Mark::Absent; MAX_PEGS];
        for (mark, &source) in marks.iter_mut().zip(&self.sources[..rules.pegs()]) {
            *mark = row.clue.marks()[usize::from(source)];
        }
        // Among copies of a symbol, the misplaced marks belong to the leftmost.
        for right in 1..rules.pegs() {
            for left in 0..right {
                let are_copies = guess.index_at(left) == guess.index_at(right);
                if are_copies && (marks[left], marks[right]) == (Mark::Absent, Mark::Misplaced) {
                    marks.swap(left, right);
                }
            }
        }
        Row { guess, clue: Clue::new(rules, marks) }
    }

    /// The code that relabeling would turn into this one.
    pub fn undo(self, rules: Rules, code: Code) -> Code {
        let Self { sources, names } = self.completed();
        let index_of = |list: &[u8], item: usize| {
            list.iter().take_while(|&&it| usize::from(it) != item).count()
        };
        Code::from_fn(rules, |place| index_of(&names, code.index_at(index_of(&sources, place))))
    }

    /// Gives the unbound symbols the unused names, in order.
    fn completed(mut self) -> Self {
        let used = self.names;
        let unused = (0..).filter(|name| !used.contains(name));
        for (slot, name) in self.names.iter_mut().filter(|name| **name == UNBOUND).zip(unused) {
            *slot = name;
        }
        self
    }
}

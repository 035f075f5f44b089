//! Every guess scored against every code of one position, laid out for searching its subsets.

use rustc_hash::FxHashSet;

use super::Position;
use crate::rules::Code;

/// A code of the position, by its index among them. As a guess, it has the same index.
pub type Member = u16;

/// A byte for each of 64 guesses, in one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Line([u64; 8]);

const GUESSES_PER_LINE: usize = 64;

pub struct ClassTable {
    /// The position's codes, then the other guesses worth having.
    pub guesses: Vec<Code>,
    pub members: usize,
    /// The most classes that any guess makes.
    pub most_classes: usize,
    /// For each guess, the class of each member. Classes are numbered as they first appear.
    classes: Vec<u8>,
    /// The same with a bit for each class, so that OR-ing lines finds which classes a set falls
    /// into, for 64 guesses at once. Indexed by group of guesses, then byte of bits, then member.
    lines: Vec<Line>,
}

impl ClassTable {
    /// `pool` must be in order. Gives `None` if a guess makes more classes than a byte can number.
    pub fn new(position: &Position, pool: &[Code]) -> Option<Self> {
        let (members, columns) = (position.codes().len(), position.columns());
        Member::try_from(members).ok()?;
        let mut table = Self {
            guesses: Vec::new(),
            members,
            most_classes: 0,
            classes: Vec::new(),
            lines: Vec::new(),
        };
        let (mut ids, mut row, mut seen) = (Vec::new(), vec![0; members], FxHashSet::default());
        let mut numbering = Numbering::new(position.rules().clue_ids());
        let probes = pool.iter().filter(|&&guess| !position.is_possible(guess));
        for (index, &guess) in position.codes().iter().chain(probes).enumerate() {
            columns.score(guess, &mut ids);
            let classes = numbering.renumber(&ids, &mut row)?;
            // A probe is of no use if it splits nothing, or splits as an earlier probe does.
            if index < members || (classes > 1 && !seen.contains(&row) && seen.insert(row.clone()))
            {
                table.guesses.push(guess);
                table.classes.extend_from_slice(&row);
                table.most_classes = table.most_classes.max(classes);
            }
        }
        drop(seen);
        table.fill_lines();
        Some(table)
    }

    /// The class of each member under a guess.
    #[inline]
    pub fn classes(&self, guess: usize) -> &[u8] {
        &self.classes[guess * self.members..][..self.members]
    }

    /// How many classes each guess splits a set into.
    pub fn count_classes(&self, set: &[Member]) -> Vec<u8> {
        let mut counts = Vec::with_capacity(self.guesses.len() + GUESSES_PER_LINE);
        for group in self.lines.chunks_exact(self.planes() * self.members) {
            let mut sums = [0; 8];
            for plane in group.chunks_exact(self.members) {
                let mut met = [0; 8];
                for &member in set {
                    let Line(line) = &plane[usize::from(member)];
                    met = std::array::from_fn(|word| met[word] | line[word]);
                }
                sums = std::array::from_fn(|word| sums[word] + ones_per_byte(met[word]));
            }
            counts.extend_from_slice(sums.map(u64::to_le_bytes).as_flattened());
        }
        counts.truncate(self.guesses.len());
        counts
    }

    /// How many lines [`Self::count_classes`] reads for each member of a set.
    pub fn lines_per_member(&self) -> usize {
        self.lines.len() / self.members
    }

    fn planes(&self) -> usize {
        self.most_classes.div_ceil(8)
    }

    fn fill_lines(&mut self) {
        let (members, group_size) = (self.members, self.planes() * self.members);
        self.lines =
            vec![Line::default(); self.guesses.len().div_ceil(GUESSES_PER_LINE) * group_size];
        for (guess, classes) in self.classes.chunks_exact(members).enumerate() {
            let group = &mut self.lines[guess / GUESSES_PER_LINE * group_size..][..group_size];
            let (word, shift) = (guess / 8 % 8, guess % 8 * 8);
            for (member, &class) in classes.iter().enumerate() {
                let class = usize::from(class);
                group[class / 8 * members + member].0[word] |= 1 << (shift + class % 8);
            }
        }
    }
}

#[inline]
fn ones_per_byte(bits: u64) -> u64 {
    let pairs = bits - (bits >> 1 & 0x5555_5555_5555_5555);
    let nibbles = (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333);
    (nibbles + (nibbles >> 4)) & 0x0f0f_0f0f_0f0f_0f0f
}

/// Numbers clues as they first appear, so that guesses which split alike get equal rows.
struct Numbering {
    numbers: Vec<Option<u8>>,
    met: Vec<u16>,
}

impl Numbering {
    fn new(clue_ids: usize) -> Self {
        Self { numbers: vec![None; clue_ids], met: Vec::new() }
    }

    /// Returns the number of classes.
    fn renumber(&mut self, ids: &[u16], row: &mut [u8]) -> Option<usize> {
        self.met.drain(..).for_each(|id| self.numbers[usize::from(id)] = None);
        for (class, &id) in row.iter_mut().zip(ids) {
            let number = &mut self.numbers[usize::from(id)];
            if number.is_none() {
                self.met.push(id);
                *number = Some(u8::try_from(self.met.len()).ok()? - 1);
            }
            *class = (*number)?;
        }
        Some(self.met.len())
    }
}

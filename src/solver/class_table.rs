//! Every guess scored against every code of one position, laid out for searching its subsets.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    Position,
    machine::with_widest_vectors,
    symmetry::{SymbolSet, symbols_in},
};
use crate::rules::Code;

/// A code of the position, by its index among them. As a guess, it has the same index.
pub type Member = u16;

/// A byte for each of 64 guesses, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line([u8; GUESSES_PER_LINE]);

const GUESSES_PER_LINE: usize = 64;

pub struct ClassTable {
    /// The position's codes, then the other guesses worth having.
    pub guesses: Vec<Code>,
    pub members: usize,
    /// The most classes that any guess makes.
    pub most_classes: usize,
    /// For each member, its class under each guess. Classes are numbered as they first appear.
    classes: Vec<u8>,
    /// The length of a member's row of classes, with its padding.
    stride: usize,
    /// The same with a bit for each class, so that OR-ing lines finds which classes a set falls
    /// into, for 64 guesses at once. Indexed by member, then group of guesses, then byte of bits, so
    /// that the processor reads each member's lines in one run.
    lines: Vec<Line>,
}

impl ClassTable {
    /// `pool` must be in order. Gives `None` if a guess makes more classes than a byte can number.
    pub fn new(position: &Position, pool: &[Code]) -> Option<Self> {
        let (members, columns) = (position.codes().len(), position.columns());
        Member::try_from(members).ok()?;
        let (mut guesses, mut by_guess, mut most_classes) = (Vec::new(), Vec::new(), 0);
        let (mut ids, mut row, mut seen) = (Vec::new(), vec![0; members], FxHashMap::default());
        let mut numbering = Numbering::new(position.rules().clue_ids());
        let probes = pool.iter().filter(|&&guess| !position.is_possible(guess));
        for (index, &guess) in position.codes().iter().chain(probes).enumerate() {
            columns.score(guess, &mut ids);
            let classes = numbering.renumber(&ids, &mut row)?;
            // A probe is of no use if it splits nothing, or splits as an earlier probe does.
            let mut is_new = || {
                let first: usize =
                    *seen.entry(FxBuildHasher.hash_one(&row)).or_insert(by_guess.len());
                by_guess.get(first..first + members) != Some(&row)
            };
            if index < members || (classes > 1 && is_new()) {
                guesses.push(guess);
                by_guess.extend_from_slice(&row);
                most_classes = most_classes.max(classes);
            }
        }
        // With an odd number of lines to a row, the rows do not compete for the same part of the cache.
        let stride = (guesses.len().div_ceil(GUESSES_PER_LINE) | 1) * GUESSES_PER_LINE;
        let classes = transposed(by_guess, members, stride);
        let mut table = Self { guesses, members, most_classes, classes, stride, lines: Vec::new() };
        table.fill_lines();
        Some(table)
    }

    /// The codes of the table's position, or of one that follows from it.
    pub fn members_of(&self, position: &Position) -> Vec<Member> {
        let members = &self.guesses[..self.members];
        let index = |code| members.partition_point(|member| member < code) as Member;
        position.codes().iter().map(index).collect()
    }

    /// The symbols that occur in a set.
    pub fn symbols_alive(&self, set: &[Member]) -> SymbolSet {
        set.iter().fold(0, |alive, &it| alive | symbols_in(self.guesses[usize::from(it)]))
    }

    /// The class of a member under a guess.
    #[inline]
    pub fn class(&self, member: Member, guess: usize) -> u8 {
        self.classes[usize::from(member) * self.stride + guess]
    }

    /// About how many bytes a table takes, with what is needed to build it.
    pub fn bytes(members: usize, guesses: usize, classes: usize) -> usize {
        members.saturating_mul(guesses).saturating_mul(2 + classes.div_ceil(8))
    }

    /// How many classes one guess splits a set into.
    #[inline]
    pub fn count_of(&self, guess: usize, set: &[Member]) -> u32 {
        if self.most_classes <= 64 {
            return set
                .iter()
                .fold(0_u64, |met, &it| met | 1 << self.class(it, guess))
                .count_ones();
        }
        let mut met = [0_u64; 4];
        for class in set.iter().map(|&it| self.class(it, guess)) {
            met[usize::from(class / 64)] |= 1 << (class % 64);
        }
        met.into_iter().map(u64::count_ones).sum()
    }

    /// The set without the guess, sorted by class and in order within each, and where the classes meet.
    pub fn group(&self, set: &[Member], guess: usize) -> (Vec<Member>, Vec<usize>) {
        let others = || set.iter().copied().filter(|&member| usize::from(member) != guess);
        let mut bounds = vec![0; self.most_classes + 1];
        others().for_each(|member| bounds[usize::from(self.class(member, guess))] += 1);
        (1..bounds.len()).for_each(|class| bounds[class] += bounds[class - 1]);
        let mut grouped = vec![0; bounds[self.most_classes]];
        for member in others().rev() {
            let bound = &mut bounds[usize::from(self.class(member, guess))];
            *bound -= 1;
            grouped[*bound] = member;
        }
        (grouped, bounds)
    }

    /// How many classes each guess splits a set into.
    pub fn count_classes(&self, set: &[Member]) -> Vec<u8> {
        let mut counts = Vec::with_capacity(self.guesses.len() + GUESSES_PER_LINE);
        self.scan(
            set,
            0..self.groups(),
            #[inline(always)]
            |line| {
                counts.extend_from_slice(&line);
                true
            },
        );
        counts.truncate(self.guesses.len());
        counts
    }

    /// The most classes that any guess splits a set into, and the share of the guesses that it took
    /// to find out, in lines. It stops at `ceiling`, which no guess can pass.
    pub fn most_classes_of(&self, set: &[Member], ceiling: u8) -> (u8, usize) {
        let (mut most, mut groups) = ([0; GUESSES_PER_LINE], 0);
        self.scan(
            set,
            0..self.groups(),
            #[inline(always)]
            |line| {
                (0..GUESSES_PER_LINE).for_each(|lane| most[lane] = most[lane].max(line[lane]));
                groups += 1;
                groups % 4 != 0 || most.iter().fold(0, |all, &it| it.max(all)) < ceiling
            },
        );
        (most.into_iter().fold(0, u8::max), groups * self.planes())
    }

    /// The most classes that a member of a set splits it into.
    pub fn most_classes_by_members(&self, set: &[Member]) -> u32 {
        let group_of = |member: Member| usize::from(member) / GUESSES_PER_LINE;
        let runs = || set.chunk_by(|&one, &other| group_of(one) == group_of(other));
        let (mut most, mut in_turn) = (1, runs());
        self.scan(
            set,
            runs().map(|run| group_of(run[0])),
            #[inline(always)]
            |line| {
                let run = in_turn.next().unwrap_or_default();
                most = run
                    .iter()
                    .fold(most, |most, &it| line[usize::from(it) % GUESSES_PER_LINE].max(most));
                true
            },
        );
        most.into()
    }

    /// Counts a set's classes under each group of guesses, for as long as `take` wants more.
    #[inline(always)]
    fn scan(
        &self,
        set: &[Member],
        groups: impl Iterator<Item = usize>,
        mut take: impl FnMut([u8; GUESSES_PER_LINE]) -> bool,
    ) {
        let (planes, length) = (self.planes(), self.lines_per_member());
        let rows: Vec<_> =
            set.iter().map(|&it| &self.lines[usize::from(it) * length..][..length]).collect();
        with_widest_vectors(
            #[inline(always)]
            || {
                for group in groups {
                    let mut counts = [0; GUESSES_PER_LINE];
                    for at in group * planes..(group + 1) * planes {
                        let mut met = [0_u8; GUESSES_PER_LINE];
                        for row in &rows {
                            let Line(line) = &row[at];
                            for lane in 0..GUESSES_PER_LINE {
                                met[lane] |= line[lane];
                            }
                        }
                        for lane in 0..GUESSES_PER_LINE {
                            counts[lane] += met[lane].count_ones() as u8;
                        }
                    }
                    if !take(counts) {
                        break;
                    }
                }
            },
        );
    }

    /// How many lines [`Self::count_classes`] reads for each member of a set.
    pub fn lines_per_member(&self) -> usize {
        self.lines.len() / self.members
    }

    fn groups(&self) -> usize {
        self.guesses.len().div_ceil(GUESSES_PER_LINE)
    }

    fn planes(&self) -> usize {
        self.most_classes.div_ceil(8)
    }

    fn fill_lines(&mut self) {
        let (planes, groups) = (self.planes(), self.groups());
        let mut lines = Vec::with_capacity(self.members * groups * planes);
        with_widest_vectors(
            #[inline(always)]
            || {
                for row in self.classes.chunks_exact(self.stride) {
                    for classes in &row.as_chunks::<GUESSES_PER_LINE>().0[..groups] {
                        for plane in 0..planes as u8 {
                            let mut line = [0; GUESSES_PER_LINE];
                            for bit in 0..8 {
                                for lane in 0..GUESSES_PER_LINE {
                                    line[lane] |=
                                        if classes[lane] == 8 * plane + bit { 1 << bit } else { 0 };
                                }
                            }
                            lines.push(Line(line));
                        }
                    }
                }
            },
        );
        self.lines = lines;
    }
}

/// Turns rows of some length into columns of rows of another, padded with zeros.
fn transposed(rows: Vec<u8>, length: usize, new_length: usize) -> Vec<u8> {
    let mut columns = vec![0; length * new_length];
    // A block of rows at a time, so that each line of the cache is filled at once.
    for (block, start) in
        rows.chunks(GUESSES_PER_LINE * length).zip((0..).step_by(GUESSES_PER_LINE))
    {
        for (index, column) in columns.chunks_exact_mut(new_length).enumerate() {
            for (to, row) in column[start..].iter_mut().zip(block.chunks_exact(length)) {
                *to = row[index];
            }
        }
    }
    columns
}

/// Numbers clues as they first appear, so that guesses which split alike get equal rows.
struct Numbering {
    numbers: Vec<u8>,
    met: Vec<u16>,
}

impl Numbering {
    const UNMET: u8 = u8::MAX;

    fn new(clue_ids: usize) -> Self {
        Self { numbers: vec![Self::UNMET; clue_ids], met: Vec::new() }
    }

    /// Returns the number of classes.
    fn renumber(&mut self, ids: &[u16], row: &mut [u8]) -> Option<usize> {
        let numbers = &mut self.numbers[..];
        self.met.drain(..).for_each(|id| numbers[usize::from(id)] = Self::UNMET);
        for (class, &id) in row.iter_mut().zip(ids) {
            let number = &mut numbers[usize::from(id)];
            if *number == Self::UNMET {
                self.met.push(id);
                *number = u8::try_from(self.met.len()).ok()? - 1;
            }
            *class = *number;
        }
        Some(self.met.len())
    }
}

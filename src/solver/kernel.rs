//! Scores one guess against sixteen codes at a time.

use std::{hint::black_box, sync::LazyLock};

use wide::{u8x16, u16x16};

use crate::rules::{ClueKind, Code, MAX_PEGS, Rules};

pub const LANES: usize = 16;
/// What it costs to try a guess at all, in codes scored.
pub const COST_OF_A_GUESS: usize = 40;
/// A byte holds the marks of five places, as a number in base three.
const PLACES_PER_BYTE: usize = 5;

/// Some releases of Safari get vector instructions wrong, so the kernel must prove itself first.
static IS_SOUND: LazyLock<bool> = LazyLock::new(|| is_sound(Columns::vectors));

/// Whether columns give the clues that the rules do, for a few codes under each kind of clue.
fn is_sound(columns_of: impl Fn(Rules, &[Code]) -> Columns) -> bool {
    let (mut found, mut expected) = (Vec::new(), Vec::new());
    let kinds = ClueKind::ALL.iter().map(|&it| Rules::SUPER.to_builder().pegs(6).clues(it).build());
    kinds.flatten().all(|rules| {
        let spread = |index| rules.code_at(index * 7919 % rules.code_count());
        // The compiler must not work out the answer in place of the machine.
        let codes: Vec<_> = black_box((0..2 * LANES).map(spread).collect());
        let (columns, plain) = (columns_of(rules, &codes), Columns::plain(rules, &codes));
        codes.iter().step_by(5).all(|&guess| {
            columns.score(guess, &mut found);
            plain.score(guess, &mut expected);
            found == expected
        })
    })
}

/// Codes in blocks of sixteen: a vector of symbols for each place, then one of counts for each symbol.
pub struct Columns {
    rules: Rules,
    len: usize,
    vectors: Vec<u8x16>,
    /// The codes as they are, in place of vectors that cannot be trusted.
    plain: Option<Vec<Code>>,
}

impl Columns {
    pub fn new(rules: Rules, codes: &[Code]) -> Self {
        if *IS_SOUND { Self::vectors(rules, codes) } else { Self::plain(rules, codes) }
    }

    pub fn plain(rules: Rules, codes: &[Code]) -> Self {
        Self { rules, len: codes.len(), vectors: Vec::new(), plain: Some(codes.to_vec()) }
    }

    fn vectors(rules: Rules, codes: &[Code]) -> Self {
        let (pegs, height) = (rules.pegs(), rules.pegs() + rules.colors());
        let mut vectors = Vec::with_capacity(codes.len().div_ceil(LANES) * height);
        let mut block = vec![[0; LANES]; height];
        for chunk in codes.chunks(LANES) {
            block.fill([0; LANES]);
            for (lane, code) in chunk.iter().enumerate() {
                for place in 0..pegs {
                    block[place][lane] = code.index_at(place) as u8;
                    block[pegs + code.index_at(place)][lane] += 1;
                }
            }
            vectors.extend(block.iter().map(|&lanes| u8x16::from_array(lanes)));
        }
        Self { rules, len: codes.len(), vectors, plain: None }
    }

    pub fn has_blocks(&self) -> bool {
        self.plain.is_none()
    }

    pub fn blocks(&self) -> impl Iterator<Item = &[u8x16]> {
        self.vectors.chunks_exact(self.rules.pegs() + self.rules.colors())
    }

    /// Fills `ids` with the `Clue::id` that the guess gets against each code.
    pub fn score(&self, guess: Code, ids: &mut Vec<u16>) {
        if let Some(codes) = &self.plain {
            ids.clear();
            return ids.extend(codes.iter().map(|&code| self.rules.score(code, guess).id() as u16));
        }
        ids.resize(self.len.next_multiple_of(LANES), 0);
        let probe = Probe::new(self.rules, guess);
        for (block, ids) in self.blocks().zip(ids.as_chunks_mut().0) {
            *ids = probe.ids(block);
        }
        ids.truncate(self.len);
    }
}

/// A guess, made ready to score against blocks.
pub struct Probe {
    kind: ClueKind,
    pegs: usize,
    symbols: [u8x16; MAX_PEGS],
    /// For each place, where in a block its symbol's counts are.
    count_at: [u8; MAX_PEGS],
    /// For each place, how many earlier places hold the same symbol.
    copies_before: [u8x16; MAX_PEGS],
}

impl Probe {
    #[inline]
    pub fn new(rules: Rules, guess: Code) -> Self {
        let (pegs, zeros) = (rules.pegs(), [u8x16::ZERO; MAX_PEGS]);
        let mut probe = Self {
            kind: rules.clues(),
            pegs,
            symbols: zeros,
            count_at: [0; MAX_PEGS],
            copies_before: zeros,
        };
        let mut seen = [0; LANES];
        for place in 0..pegs {
            let symbol = guess.index_at(place);
            probe.symbols[place] = u8x16::splat(symbol as u8);
            probe.count_at[place] = (pegs + symbol) as u8;
            probe.copies_before[place] = u8x16::splat(seen[symbol]);
            seen[symbol] += 1;
        }
        probe
    }

    #[inline]
    pub fn ids(&self, block: &[u8x16]) -> [u16; LANES] {
        match self.kind {
            ClueKind::Counts => u16x16::from(self.counts_ids(block)).to_array(),
            ClueKind::Places => self.places_ids(block),
            ClueKind::Correct => u16x16::from(self.correct_ids(block)).to_array(),
        }
    }

    fn correct_ids(&self, block: &[u8x16]) -> u8x16 {
        let places = block.iter().zip(&self.symbols).take(self.pegs);
        // An equal lane is all ones, which is minus one.
        places.fold(u8x16::ZERO, |ids, (symbols, own)| ids - symbols.simd_eq(*own))
    }

    /// `correct * (pegs + 1) + misplaced`, which is `correct * pegs + matched`.
    #[inline]
    pub fn counts_ids(&self, block: &[u8x16]) -> u8x16 {
        let (one, weight) = (u8x16::splat(1), u8x16::splat(self.pegs as u8));
        let mut ids = u8x16::ZERO;
        for (place, &symbols) in block[..self.pegs.min(MAX_PEGS)].iter().enumerate() {
            // A peg is matched if the code has more copies of its symbol than came before it.
            let copies = block[usize::from(self.count_at[place])];
            ids += copies.saturating_sub(self.copies_before[place]).min(one);
            ids += symbols.simd_eq(self.symbols[place]) & weight;
        }
        ids
    }

    fn places_ids(&self, block: &[u8x16]) -> [u16; LANES] {
        let one = u8x16::splat(1);
        let mut correct = [u8x16::ZERO; MAX_PEGS];
        // For each symbol, the code's copies that no peg has matched yet, kept under its first place.
        let mut spare = [u8x16::ZERO; MAX_PEGS];
        let mut first = [0; MAX_PEGS];
        for place in 0..self.pegs {
            let column = self.count_at[place];
            first[place] = self.count_at.iter().position(|&at| at == column).unwrap_or(place);
            spare[place] = block[usize::from(column)];
            correct[place] = block[place].simd_eq(self.symbols[place]) & one;
            spare[first[place]] -= correct[place];
        }
        let mut bytes = [u8x16::ZERO; 2];
        for place in 0..self.pegs {
            let misplaced = spare[first[place]].min(one - correct[place]);
            spare[first[place]] -= misplaced;
            let byte = &mut bytes[usize::from(self.pegs - place > PLACES_PER_BYTE)];
            *byte = *byte + *byte + *byte + correct[place] + correct[place] + misplaced;
        }
        let [low, high] = bytes.map(u8x16::to_array);
        let byte_weight = 3u16.pow(PLACES_PER_BYTE as u32);
        std::array::from_fn(|lane| u16::from(high[lane]) * byte_weight + u16::from(low[lane]))
    }
}

/// Counts how many codes get each clue.
pub struct Classes(Vec<u32>);

impl Classes {
    pub fn new(rules: Rules) -> Self {
        Self::of(rules.clue_ids())
    }

    /// For ids below a bound.
    pub fn of(ids: usize) -> Self {
        Self(vec![0; ids])
    }

    /// Sums a function of each class's size. It must give 0 for an empty class.
    #[inline]
    pub fn sum<I: Copy + Into<usize>>(&mut self, ids: &[I], of_size: impl Fn(usize) -> u64) -> u64 {
        ids.iter().for_each(|&id| self.0[id.into()] += 1);
        let take = |size: &mut u32| of_size(std::mem::take(size) as usize);
        if ids.len() < self.0.len() {
            ids.iter().map(|&id| take(&mut self.0[id.into()])).sum()
        } else {
            self.0.iter_mut().map(take).sum()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rules::options::Options, split_mix::SplitMix};

    #[test]
    fn the_check_passes_a_sound_kernel_and_catches_one_wrong_lane() {
        assert!(*IS_SOUND);
        assert!(!is_sound(|rules, codes| {
            let mut columns = Columns::vectors(rules, codes);
            columns.vectors[0] ^= u8x16::from_array(std::array::from_fn(|lane| (lane == 5).into()));
            columns
        }));
    }

    #[test]
    fn the_kernel_agrees_with_plain_scoring_under_all_rules() {
        let mut generator = SplitMix(1);
        let mut ids = Vec::new();
        for (pegs, colors) in Options::PEGS.flat_map(|p| Options::COLORS.map(move |c| (p, c))) {
            for (repeats, clues) in ClueKind::ALL.iter().flat_map(|&it| [(true, it), (false, it)]) {
                let options =
                    Options { pegs, colors, repeats, clues, ..Options::of(Rules::CLASSIC) };
                let Ok(rules) = options.rules() else { continue };
                let codes: Vec<_> =
                    (0..101).map(|_| rules.code_at(generator.below(rules.code_count()))).collect();
                let columns = Columns::new(rules, &codes);
                for &guess in &codes {
                    columns.score(guess, &mut ids);
                    let plain: Vec<_> =
                        codes.iter().map(|&code| rules.score(code, guess).id() as u16).collect();
                    assert_eq!(ids, plain, "{rules:?}, guess {guess}");
                }
            }
        }
    }
}

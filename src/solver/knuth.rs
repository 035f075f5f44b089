//! Knuth's rule: among all codes, minimize the largest class. On a tie prefer a code still
//! possible, then the first.

use wide::u8x16;

use super::{
    Position,
    kernel::{Columns, LANES, Probe},
};
use crate::rules::{ClueKind, Code};

/// Up to this many codes, it pays to turn the kernel around and try sixteen guesses at a time.
const FEW: usize = 48;

pub fn choose(position: &Position) -> Code {
    choose_by(position, &position.columns())
}

fn choose_by(position: &Position, columns: &Columns) -> Code {
    let (rules, codes, is_distinct) = (position.rules(), position.codes(), position.distinct());
    let mut sizes = vec![0; rules.clue_ids()];
    let mut best = (codes.len() + 1, codes[0]);
    // Only a strictly better guess displaces another, so the order of trying settles the ties.
    let mut consider = |guesses: &[Code], best: &mut (usize, Code)| {
        for &guess in guesses.iter().filter(|&&guess| is_distinct(guess)) {
            if let Some(largest) = largest_below(best.0, position, guess, columns, &mut sizes) {
                *best = (largest, guess);
            }
            if best.0 == 1 {
                break;
            }
        }
    };
    consider(codes, &mut best);
    if best.0 == 1 {
        return best.1;
    }
    if codes.len() <= FEW && rules.clues() == ClueKind::Counts && columns.has_blocks() {
        return best_probe_for_few(position, best.0).unwrap_or(best.1);
    }
    consider(position.guesses(), &mut best);
    best.1
}

/// The size of a guess's largest class, unless it reaches `limit`. `columns` are the position's.
pub fn largest_below(
    limit: usize,
    position: &Position,
    guess: Code,
    columns: &Columns,
    sizes: &mut [u32],
) -> Option<usize> {
    if !columns.has_blocks() {
        return plain_largest(guess, columns, sizes).filter(|&it| it < limit);
    }
    let (probe, codes) = (Probe::new(position.rules(), guess), position.codes().len());
    sizes.fill(0);
    for (index, block) in columns.blocks().enumerate() {
        for &id in &probe.ids(block)[..LANES.min(codes - index * LANES)] {
            sizes[usize::from(id)] += 1;
            if sizes[usize::from(id)] as usize >= limit {
                return None;
            }
        }
    }
    sizes.iter().max().map(|&largest| largest as usize)
}

fn plain_largest(guess: Code, columns: &Columns, sizes: &mut [u32]) -> Option<usize> {
    let mut ids = Vec::new();
    columns.score(guess, &mut ids);
    sizes.fill(0);
    ids.iter().for_each(|&id| sizes[usize::from(id)] += 1);
    sizes.iter().max().map(|&largest| largest as usize)
}

/// The first guess with the smallest largest class below `limit`. A `counts` clue is the same
/// with secret and guess exchanged, so each code can be scored against a block of guesses.
fn best_probe_for_few(position: &Position, limit: usize) -> Option<Code> {
    let probes: Vec<_> =
        position.codes().iter().map(|&code| Probe::new(position.rules(), code)).collect();
    let (mut limit, mut best) = (limit as u8, None);
    let mut ids = [u8x16::ZERO; FEW];
    'blocks: for (block, guesses) in
        position.all_columns().blocks().zip(position.guesses().chunks(LANES))
    {
        let mut largest = u8x16::ZERO;
        for (index, probe) in probes.iter().enumerate() {
            let own = probe.counts_ids(block);
            ids[index] = own;
            // An equal lane is all ones, which is minus one.
            let size = ids[..=index].iter().fold(u8x16::ZERO, |size, id| size - id.simd_eq(own));
            largest = largest.max(size);
            if u8x16::splat(limit).saturating_sub(largest).simd_eq(u8x16::ZERO).all() {
                continue 'blocks;
            }
        }
        for (&guess, largest) in guesses.iter().zip(largest.to_array()) {
            if largest < limit {
                (limit, best) = (largest, Some(guess));
            }
        }
        if limit == 1 {
            break;
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    #[test]
    fn plain_scoring_chooses_the_same_guesses() {
        let start = Position::start(Rules::CLASSIC).unwrap();
        for position in start.split(choose(&start)) {
            let plain = Columns::plain(Rules::CLASSIC, position.codes());
            assert_eq!(choose_by(&position, &plain), choose(&position));
        }
    }
}

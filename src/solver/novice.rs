//! Novice remembers only its last two rows.

use super::Position;
use crate::{rules::Code, split_mix::SplitMix};

/// A new code that fits the last two rows, picked as if at random.
pub fn choose(position: &Position) -> Option<Code> {
    /// A prime beyond every factor of a number of codes, so that stepping by it visits them all.
    const STRIDE: usize = 7919;
    let (rules, rows, all) = (position.rules(), position.rows(), position.guesses());
    let remembered = &rows[rows.len().saturating_sub(2)..];
    let whim = remembered.iter().fold(1, |whim, row| {
        let rank = all.partition_point(|&code| code < row.guess);
        SplitMix(whim ^ (rank as u64) << 16 ^ row.clue.id() as u64).next()
    });
    let ranks = std::iter::successors(Some(SplitMix(whim).below(all.len())), |rank| {
        Some((rank + STRIDE) % all.len())
    });
    let mut codes = ranks.take(all.len()).map(|rank| all[rank]);
    codes.find(|&code| rules.fits(code, remembered) && rows.iter().all(|row| row.guess != code))
}

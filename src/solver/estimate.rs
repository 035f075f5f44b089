//! A quick guess at a position's total from its size alone. All in integers, so that every device
//! ranks guesses alike.

use crate::rules::{ClueKind, Rules};

/// Estimates are in 65,536ths of a guess.
pub const ONE: u64 = 1 << 16;

pub struct Estimator {
    /// How many more guesses it takes each time the codes double.
    slope: u64,
    small: Vec<u64>,
}

impl Estimator {
    /// Sizes up to `tabulated` are worked out once, in advance.
    pub fn new(rules: Rules, tabulated: usize) -> Self {
        // Fitted to the known optimal totals: the more clues there are, the faster codes fall.
        let fit = match rules.clues() {
            ClueKind::Counts if rules.repeats() => 116,
            ClueKind::Counts => 124,
            ClueKind::Correct => 150,
            ClueKind::Places => 130,
        };
        let clues = rules.clue_count();
        let mut estimator = Self { slope: fit * ONE * ONE / 100 / log2(clues), small: Vec::new() };
        estimator.small = (0..=tabulated).map(|size| estimator.total(size)).collect();
        estimator
    }

    /// About how many guesses it takes to find each of so many codes, summed.
    #[inline]
    pub fn total(&self, size: usize) -> u64 {
        match (self.small.get(size), size) {
            (Some(&total), _) => total,
            (_, 0 | 1) => size as u64 * ONE,
            _ => size as u64 * (ONE * 3 / 2 + self.slope * (log2(size) - ONE) / ONE),
        }
    }
}

fn log2(number: usize) -> u64 {
    fixed_log2(number, ONE.ilog2())
}

/// The base-two logarithm with so many bits after the point, found a bit at a time by squaring.
pub fn fixed_log2(number: usize, bits: u32) -> u64 {
    let whole = number.ilog2();
    let mut rest = (number as u64) << 30 >> whole;
    (0..bits).fold(whole.into(), |log, _| {
        rest = (rest * rest) >> 30;
        let bit = rest >> 31;
        rest >>= bit;
        log << 1 | bit
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn estimates_are_near_the_known_optima() {
        for (rules, optimum) in
            [(Rules::CLASSIC, 5625), (Rules::BULLS, 26274), (Rules::DIGITS, 19290)]
        {
            let estimate = Estimator::new(rules, 0).total(rules.code_count()) / ONE;
            assert!(estimate.abs_diff(optimum) < optimum / 50, "{estimate} for {optimum}");
        }
    }
}

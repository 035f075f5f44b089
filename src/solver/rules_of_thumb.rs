//! Strategies of the literature that look one clue ahead. Each chooses among all codes. On a tie it
//! prefers a code still possible, then the first.

use super::{Position, estimate::fixed_log2, kernel::Classes, master::separating_code};
use crate::rules::Code;

/// The most classes.
pub fn most_parts(position: &Position) -> Code {
    least(position, |size| size.saturating_sub(1) as u64)
}

/// The least sum of squared class sizes.
pub fn expected_size(position: &Position) -> Code {
    least(position, |size| (size as u64).pow(2))
}

/// The least sum of `n log n` over the class sizes.
pub fn entropy(position: &Position) -> Code {
    least(position, |size| size as u64 * additive_log(size))
}

/// The guess with the least sum of a cost for each class. An empty class must cost nothing.
fn least(position: &Position, cost: impl Fn(usize) -> u64) -> Code {
    let codes = position.codes();
    separating_code(position).unwrap_or_else(|| {
        let costs: Vec<_> = (0..=codes.len()).map(cost).collect();
        let (columns, is_distinct) = (position.columns(), position.distinct());
        let (mut classes, mut ids) = (Classes::new(position.rules()), Vec::new());
        let (mut best, ideal) = ((u64::MAX, codes[0]), costs[1] * codes.len() as u64);
        for &guess in codes.iter().chain(position.guesses()).filter(|&&guess| is_distinct(guess)) {
            columns.score(guess, &mut ids);
            let sum = classes.sum(&ids, |size| costs[size]);
            if sum < best.0 {
                best = (sum, guess);
            }
            if sum == ideal {
                break;
            }
        }
        best.1
    })
}

/// The logarithm as the sum of its prime factors' rounded ones. So sums that are equal in truth,
/// such as `4 log 4` and four times `2 log 2`, are equal here too, on every machine.
fn additive_log(number: usize) -> u64 {
    const BITS: u32 = 28;
    match (2..=number.isqrt()).find(|&factor| number.is_multiple_of(factor)) {
        Some(factor) => fixed_log2(factor, BITS) + additive_log(number / factor),
        None => fixed_log2(number.max(1), BITS),
    }
}

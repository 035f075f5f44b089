//! The player who guesses any code that fits, at random.

use super::Position;
use crate::split_mix::SplitMix;

/// About this many games are played, so the average is good to about a hundredth of a guess.
const GAMES: usize = 500_000;

/// The guesses that such a player averages with no limit, in hundredths. It is a seeded estimate.
pub fn average_of_any_fit(start: &Position) -> i32 {
    let (codes, random) = (start.codes().len(), &mut SplitMix(0));
    let rounds = (GAMES / codes).max(1);
    let guesses: usize = (0..rounds).map(|_| total(start, random)).sum();
    (100.0 * guesses as f64 / (rounds * codes) as f64).round() as i32
}

/// One game against each code. Those that have had the same clues get the same guess.
fn total(position: &Position, random: &mut SplitMix) -> usize {
    match position.codes().len() {
        1 => 1,
        2 => 3,
        codes => {
            let classes = position.split(random.pick(position.codes()));
            codes + classes.iter().map(|class| total(class, random)).sum::<usize>()
        }
    }
}

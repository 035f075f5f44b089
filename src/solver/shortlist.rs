//! Ranks guesses by looking one clue ahead.

use super::{
    Position,
    estimate::{Estimator, ONE},
    kernel::{COST_OF_A_GUESS, Classes, Columns},
};
use crate::{rules::Code, split_mix::SplitMix};

/// Beyond this many codes, guesses are judged on a sample of them.
const MOST_JUDGES: usize = 8192;

/// The most promising guesses, the best first, for about `work` codes scored.
pub fn shortlist(position: &Position, length: usize, work: usize) -> Vec<Code> {
    let rules = position.rules();
    let judges = sample(position.codes(), MOST_JUDGES);
    let (columns, estimator) = (Columns::new(rules, &judges), Estimator::new(rules, judges.len()));
    let (mut classes, mut ids) = (Classes::new(rules), Vec::new());

    let affordable = work / (judges.len() + COST_OF_A_GUESS);
    let is_distinct = position.distinct();
    let (possible, probes): (Vec<_>, Vec<_>) = position
        .guesses()
        .iter()
        .filter(|&&guess| is_distinct(guess))
        .partition(|&&guess| position.is_possible(guess));
    let possible = sample(&possible, affordable.saturating_sub(probes.len()).max(affordable / 2));
    let probes = sample(&probes, affordable - possible.len());

    let mut rank = |guess: Code, can_win: bool| {
        columns.score(guess, &mut ids);
        let total = classes.sum(&ids, |size| estimator.total(size));
        (total - if can_win { ONE } else { 0 }, !can_win, guess)
    };
    let mut ranked: Vec<_> = possible.iter().map(|&guess| rank(guess, true)).collect();
    ranked.extend(probes.iter().map(|&guess| rank(guess, false)));
    ranked.sort_unstable();
    ranked.into_iter().take(length).map(|(.., guess)| guess).collect()
}

/// At most `most` codes: one from each of as many equal stretches.
fn sample(codes: &[Code], most: usize) -> Vec<Code> {
    if codes.len() <= most {
        return codes.to_vec();
    }
    let mut generator = SplitMix(0);
    let start = |stretch: usize| (stretch as u64 * codes.len() as u64 / most as u64) as usize;
    (0..most).map(|it| codes[start(it) + generator.below(start(it + 1) - start(it))]).collect()
}

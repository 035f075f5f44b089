//! Exercises in choosing a guess. The best leaves the fewest codes at worst.

use super::{Answer, Choice, Evidence, Exercise, Problem};
use crate::{
    coach::class_sizes,
    rules::{Code, Rules},
    solver::Position,
    split_mix::SplitMix,
};

pub fn opening(patterns: &[&str], random: &mut SplitMix) -> Option<Exercise> {
    let rules = Rules::CLASSIC;
    let mut colors: Vec<_> = (0..rules.colors()).collect();
    let guess = |pattern: &&str| {
        random.shuffle(&mut colors);
        Code::from_fn(rules, |place| colors[usize::from(pattern.as_bytes()[place] - b'a')])
    };
    let guesses = patterns.iter().map(guess).collect();
    Some(exercise(&Position::start(rules).ok()?, Problem::Open, guesses, random))
}

/// A few codes are left, and just one of the guesses on offer is best.
pub fn try_ending(by_probe: bool, random: &mut SplitMix) -> Option<Exercise> {
    let rules = Rules::CLASSIC;
    let (secret, mut position) = (random.code(rules), Position::start(rules).ok()?);
    while position.codes().len() > 4 {
        position = position.after(&[rules.row(secret, random.pick(position.codes()))]);
    }
    let codes = Some(position.codes().to_vec()).filter(|codes| codes.len() >= 3)?;
    let tells_apart = |&guess: &Code| class_sizes(&position, guess)[0] == 1;
    let (sharp, blunt): (Vec<_>, Vec<_>) = codes.iter().copied().partition(tells_apart);
    let probe = rules.codes().find(|guess| !codes.contains(guess) && tells_apart(guess))?;
    let guesses = match (by_probe, &sharp[..], &blunt[..]) {
        (true, [], &[one, other, ..]) | (false, &[one, ..], &[other, ..]) => {
            vec![one, other, probe]
        }
        _ => return None,
    };
    Some(exercise(&position, Problem::Finish { codes }, guesses, random))
}

fn exercise(
    position: &Position,
    problem: Problem,
    mut guesses: Vec<Code>,
    random: &mut SplitMix,
) -> Exercise {
    random.shuffle(&mut guesses);
    let rank = |guess: Code| (class_sizes(position, guess)[0], !position.is_possible(guess));
    let best = guesses.iter().copied().map(rank).min();
    let answer = |&guess: &Code| Answer {
        choice: Choice::Guess(guess),
        is_right: Some(rank(guess)) == best,
        evidence: Evidence::Classes {
            sizes: class_sizes(position, guess),
            can_win: position.is_possible(guess),
        },
    };
    Exercise {
        rules: position.rules(),
        rows: Vec::new(),
        problem,
        answers: guesses.iter().map(answer).collect(),
    }
}

//! Exercises in scoring a guess.

use super::{Answer, Choice, Evidence, Exercise, Problem};
use crate::{
    rules::{Clue, ClueKind, Code, Rules},
    split_mix::SplitMix,
};

const CHOICES: usize = 4;

pub fn try_one(repeats: bool, blacks: usize, random: &mut SplitMix) -> Option<Exercise> {
    let rules = Rules::CLASSIC;
    let (secret, guess) = (random.code(rules), random.code(rules));
    let row = rules.row(secret, guess);
    let markers = row.clue.markers();
    // The usual slip is a marker for every peg whose color is anywhere in the secret.
    let slip = guess.symbols().filter(|it| secret.tally()[it.index()] > 0).count();
    let is_plain = |code: Code| code.tally().iter().all(|&copies| copies <= 1);
    let suits = if repeats { slip > markers } else { is_plain(secret) && is_plain(guess) };
    if !suits || row.clue.correct() != blacks || markers < 2 {
        return None;
    }

    let mut clues: Vec<Clue> = rules.codes().map(|code| rules.score(code, guess)).collect();
    clues.sort_by_cached_key(|clue| clue.id());
    clues.dedup();
    random.shuffle(&mut clues);
    clues.sort_by_cached_key(|clue| {
        let all = clue.markers();
        let is_slip = (clue.correct(), all) == (blacks, slip);
        let distance = clue.correct().abs_diff(blacks) + all.abs_diff(markers);
        (*clue != row.clue, !is_slip, distance)
    });
    clues.truncate(CHOICES);
    random.shuffle(&mut clues);
    let answer = |clue: Clue| Answer {
        choice: Choice::Clue(clue),
        is_right: clue == row.clue,
        evidence: match clue == row.clue {
            true => Evidence::Explanation,
            false => Evidence::Miscount { has_right_blacks: clue.correct() == blacks },
        },
    };
    let by_place = rules.to_builder().clues(ClueKind::Places).build().ok()?.score(secret, guess);
    Some(Exercise {
        rules,
        rows: vec![row],
        problem: Problem::Score { secret, by_place },
        answers: clues.into_iter().map(answer).collect(),
    })
}

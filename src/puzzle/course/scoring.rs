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
    let clue = rules.score(secret, guess);
    let is_plain = |code: Code| code.tally().iter().all(|&copies| copies <= 1);
    let suits = match repeats {
        true => overcount(secret, guess) > clue.markers(),
        false => is_plain(secret) && is_plain(guess),
    };
    (suits && clue.correct() == blacks && clue.markers() >= 2)
        .then(|| Exercise::scoring(rules, secret, guess, random))
}

/// The usual slip is a marker for every peg whose color is anywhere in the secret.
fn overcount(secret: Code, guess: Code) -> usize {
    guess.symbols().filter(|it| secret.tally()[it.index()] > 0).count()
}

impl Exercise {
    /// The right clue stands beside the likeliest slips.
    pub(crate) fn scoring(rules: Rules, secret: Code, guess: Code, random: &mut SplitMix) -> Self {
        let (row, slip) = (rules.row(secret, guess), overcount(secret, guess));
        let (blacks, markers) = (row.clue.correct(), row.clue.markers());
        let mut by_id = vec![None; rules.clue_ids()];
        rules.codes().map(|code| rules.score(code, guess)).for_each(|it| by_id[it.id()] = Some(it));
        let mut clues: Vec<Clue> = by_id.into_iter().flatten().collect();
        random.shuffle(&mut clues);
        clues.sort_by_cached_key(|clue| {
            let all = clue.markers();
            let is_slip = (clue.correct(), all) == (blacks, slip);
            let distance = clue.correct().abs_diff(blacks) + all.abs_diff(markers);
            if is_slip { distance.min(1) } else { 2 * distance }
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
        let marking = rules.to_builder().clues(ClueKind::Places).build().unwrap_or(rules);
        Self {
            rules,
            rows: vec![row],
            problem: Problem::Score { secret, by_place: marking.score(secret, guess) },
            answers: clues.into_iter().map(answer).collect(),
        }
    }
}

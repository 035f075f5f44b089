//! The par of a devious codemaker, and the review of a game against it.

mod support;

use std::collections::BTreeSet;

use mastermind::{
    Code, Round, Rules,
    coach::{Remark, Verdict},
    game::BestGuess,
    protocol::{DeviousPar, RateTurns},
    round::Difficulty,
};
use proptest::prelude::*;
use support::*;

fn round(rules: Rules, hard: bool) -> Round {
    Round::new(rules, rules.codes().next().unwrap())
        .with_difficulty(Difficulty { hard, devious: true })
}

/// The fewest guesses that win a round, by playing every guess in every position, breadth first.
fn fewest(start: &Round) -> usize {
    let (rules, mut seen) = (start.rules(), BTreeSet::new());
    let mut rounds = vec![start.clone()];
    for guesses in 1.. {
        let play = |(round, guess): (&Round, Code)| {
            let mut round = round.clone();
            round.guess(guess).ok().map(|_| round)
        };
        let tries = rounds.iter().flat_map(|round| rules.codes().map(move |guess| (round, guess)));
        rounds = tries.filter_map(play).collect();
        if rounds.iter().any(|it| it.rows().last().unwrap().clue().is_win()) {
            return guesses;
        }
        rounds.retain(|it| seen.insert(fitting(rules, it.rows())));
    }
    unreachable!()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn par_and_the_review_agree_with_brute_force(rules in tiny_rules(40), hard: bool, seed: u64) {
        let rules = rules.to_builder().guesses(20).build().unwrap();
        let (mut round, rng) = (round(rules, hard), &mut rng(seed));
        let (par, mut still) = (answer(&DeviousPar { rules, hard }), vec![fewest(&round)]);
        prop_assert_eq!((par.guesses, par.is_exact), (still[0], true));
        while round.outcome().is_none() && round.rows().len() < 6 {
            if round.guess(rules.random_code(rng)).is_ok() {
                still.push(if round.outcome().is_some() { 0 } else { fewest(&round) });
            }
        }
        let rated = answer(&RateTurns { transcript: round.transcript(), from: 0, rival: None });
        for (turn, still) in rated.turns.iter().zip(still.windows(2)) {
            prop_assert_eq!((turn.cost(), turn.is_exact()), (100 * (still[1] + 1 - still[0]) as i32, true));
            prop_assert!(turn.cost() == 0 || turn.comment().better.is_some(), "{turn:?}");
            if let Remark::LetItDodge { own, better } = turn.remark() {
                prop_assert_eq!((own, better), (still[1], still[0] - 1));
            }
        }
        prop_assert_eq!(rated.balance.unwrap().luck(), 0);
    }
}

#[test]
fn the_hints_make_par() {
    for (rules, guesses) in
        [(Rules::CLASSIC, 5), (Rules::EASY, 3), (Rules::DIGITS, 5), (Rules::LOCK, 6)]
    {
        let (par, mut round) = (answer(&DeviousPar { rules, hard: false }), round(rules, false));
        while round.outcome().is_none() {
            let best = answer(&BestGuess { transcript: round.transcript(), rival: None }).unwrap();
            assert_said_everywhere(|text| text.say(&best.reason));
            round.guess(best.guess).unwrap();
        }
        assert_eq!((par.guesses, par.is_exact, round.rows().len()), (guesses, true, guesses));
    }
}

#[test]
fn a_par_that_is_not_proven_claims_no_more_than_was_found() {
    let par = answer(&DeviousPar { rules: Rules::SUPER, hard: false });
    assert_eq!(english().say(&par), "Devious can be beaten in 7 guesses.");
}

#[test]
fn a_guess_that_lets_it_dodge_is_told_so() {
    let mut round = round(Rules::CLASSIC, false);
    round.guess(Rules::CLASSIC.parse_code("bbbb").unwrap()).unwrap();
    let turn =
        answer(&RateTurns { transcript: round.transcript(), from: 0, rival: None }).turns.remove(0);
    assert_eq!(
        (turn.remark(), turn.verdict()),
        (Remark::LetItDodge { own: 5, better: 4 }, Verdict::Blunder)
    );
    assert_said_everywhere(|text| text.remark(Rules::CLASSIC, &turn));
}

//! Play and review where the guesses may run out.

mod support;

use std::collections::HashMap;

use mastermind::{
    Code, Rules,
    coach::{Review, Verdict, hint::Suggestion},
    solver::{BuiltIn, Strategy, evaluate},
};
use proptest::prelude::*;
use support::{brute_force::BruteForce, *};

/// The codes lost, and the guesses made in all. The less the better, in that order.
type Cost = (usize, usize);

struct Limited(Rules, HashMap<(Vec<Code>, usize), Cost>);

impl Limited {
    fn cost(&mut self, codes: &[Code], guess: Code, left: usize) -> Cost {
        let classes = BruteForce::new(self.0, false).classes(codes, guess);
        let costs = classes.iter().map(|class| self.best(class, left - 1));
        costs.fold((0, codes.len()), |sum, cost| (sum.0 + cost.0, sum.1 + cost.1))
    }

    fn best(&mut self, codes: &[Code], left: usize) -> Cost {
        let key = (codes.to_vec(), left);
        if left == 0 {
            return (codes.len(), 0);
        }
        if !self.1.contains_key(&key) {
            let best = self.0.codes().map(|guess| self.cost(codes, guess, left)).min().unwrap();
            self.1.insert(key.clone(), best);
        }
        self.1[&key]
    }
}

#[test]
fn the_last_guess_is_a_code_that_fits() {
    let rules = Rules::CLASSIC;
    let code = |text| rules.parse_code(text).unwrap();
    let played = "bbbb wwww bbww wwbb wbbw bwbb bwbw bwwb bwww".split(' ');
    let rows: Vec<_> = played.map(|guess| rules.row(code("bwwr"), code(guess))).collect();
    let position = position(rules, &rows).with_guess_limit();
    let best = Suggestion::new(&position).unwrap();
    assert!(position.is_possible(best.guess));
    assert!(english().say(&best.reason).ends_with("Its chance is 1 in 4."));

    let rate = |guess| Review::new(position.clone()).rate(rules.row(code("bwwr"), guess)).unwrap();
    let win = rate(code("bwwr"));
    let probe = rate(win.best_guess());
    assert!(win.total() > win.best_total(), "with no limit, a probe would be best");
    assert_eq!((win.verdict(), probe.verdict()), (Verdict::Best, Verdict::Blunder));
    assert!(english().remark(rules, &probe).starts_with("Had this been the secret"));
}

#[test]
fn on_the_last_turn_a_guess_that_cannot_win_is_told_its_chance() {
    let rules = rules("guesses=2");
    let [opening, last] = rows(rules, "bbbb=c bbbw=cm")[..] else { unreachable!() };
    let turn = Review::new(position(rules, &[opening]).with_guess_limit()).rate(last).unwrap();
    assert_eq!(
        (english().label(&turn).as_str(), turn.verdict()),
        ("Broke row 1", Verdict::Blunder)
    );
    assert!(english().chances(&turn).unwrap().contains("in 1 guess: 0%"));
}

#[test]
fn within_five_guesses_master_wins_every_classic_game_at_the_published_cost() {
    let start = position(rules("guesses=5"), &[]).with_guess_limit();
    let result = evaluate(&mut BuiltIn::Master, &start).unwrap();
    assert_eq!((result.total(), result.worst()), (5626, 5));
}

#[test]
fn even_in_the_largest_games_the_last_guess_can_win() {
    for query in ["rules=super&guesses=2", "pegs=6&colors=10&guesses=2"] {
        let (rules, (_, rows)) = (rules(query), random_rows(rules(query), 1, 1));
        let position = position(rules, &rows).with_guess_limit();
        assert!(position.is_possible(BuiltIn::Master.guess(&position).unwrap()));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn master_and_the_review_match_brute_force(rules in tiny_rules(50), played in 0..2usize, left in 1..5usize, seed: u64) {
        let (secret, rows) = random_rows(rules, played, seed);
        let rules = rules.to_builder().guesses(rows.len() + left).build().unwrap();
        let (position, codes) = (position(rules, &rows).with_guess_limit(), fitting(rules, &rows));
        let mut brute = Limited(rules, HashMap::new());
        let best = brute.best(&codes, left);

        let chosen = BuiltIn::Master.next_move(&position).unwrap();
        prop_assert_eq!(brute.cost(&codes, chosen.guess, left), best);
        prop_assert_eq!(chosen.stakes.map_or(0, |it| it.codes - it.best.wins), best.0);

        let guess = rules.random_code(&mut rng(!seed));
        let (turn, cost) = (Review::new(position).rate(rules.row(secret, guess)).unwrap(), brute.cost(&codes, guess, left));
        prop_assert_eq!(turn.verdict() == Verdict::Best, cost == best);
        prop_assert_eq!(turn.stakes().map_or(0, |it| it.codes - it.own.wins), cost.0);
        prop_assert_eq!(brute.cost(&codes, turn.advised_guess(), left), best);
        prop_assert_eq!(turn.total(), BruteForce::new(rules, false).total(&codes, guess));
    }
}

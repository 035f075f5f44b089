mod support;

use std::collections::HashSet;

use mastermind::{
    coach::Review,
    rules::{Code, Mark, Row, Rules},
    solver::{
        BuiltIn, CheckpointError, Evaluation, Position, Proof, Race, Strategy, Tree, USUAL_MEMORY,
        evaluate, write_book,
    },
};
use proptest::prelude::*;
use support::{brute_force::BruteForce, *};

fn start(rules: Rules) -> Position {
    Position::start(rules).unwrap()
}

fn evaluated(strategy: BuiltIn, rules: Rules) -> Evaluation {
    Tree::of(strategy, &start(rules), &|| ()).unwrap().evaluation()
}

fn optimum(position: &Position, worst: Option<usize>, bytes: usize) -> Option<Evaluation> {
    Some(Proof::new(position, worst, bytes).run()?.evaluation())
}

/// Plays one secret move by move, as a duel does.
fn replay(strategy: BuiltIn, start: &Position, secret: Code, seed: u32) -> Vec<Row> {
    let mut position = start.clone();
    while !position.rows().last().is_some_and(|row| row.clue().is_win()) {
        // A rival who has learned nothing is no reason to hurry.
        let race = Race { own: position.clone(), rival: start.clone() };
        let guess = race.reply_disguised(strategy, seed).unwrap().guess;
        position = position.after(&[start.rules().row(secret, guess)]);
    }
    position.rows().to_vec()
}

#[test]
fn master_reaches_the_optimal_totals() {
    for (rules, total) in [
        (Rules::CLASSIC, 5625),
        (Rules::BULLS, 26274),
        (Rules::DIGITS, 19290),
        (rules("symbols=bwgyore"), 11228),
        (rules("colors=8"), 20471),
    ] {
        let result = evaluated(BuiltIn::Master, rules);
        assert_eq!((result.codes(), result.total()), (rules.code_count(), total));
    }
}

#[test]
fn supers_book_says_what_master_replays() {
    let result = evaluated(BuiltIn::Master, Rules::SUPER);
    assert_eq!((result.codes(), result.total()), (32_768, 178_470));
    assert!(result.worst() <= 8);
    let root = include_str!("../src/solver/books/super.txt").lines().next().unwrap();
    assert!(root.ends_with(&format!(" {}", result.total())), "{root}");
}

#[test]
fn a_relabeled_preset_keeps_its_book_and_proof() {
    for (query, total) in [
        ("symbols=kbywrg", 5625),
        ("symbols=123456", 5625),
        ("rules=digits&symbols=bwgyorniae", 19290),
    ] {
        assert_eq!(evaluated(BuiltIn::Master, rules(query)).total(), total);
        assert!(BuiltIn::Master.next_move(&start(rules(query))).unwrap().is_proven);
    }
}

#[test]
fn search_proves_the_published_optima() {
    for (query, total) in [
        ("", 5625),
        ("pegs=2&colors=3", 21),
        ("pegs=2", 132),
        ("pegs=3&colors=3", 73),
        ("pegs=3", 854),
        ("colors=3", 246),
        ("colors=4", 905),
        ("pegs=3&repeats=no", 436),
        ("repeats=no", 1446),
    ] {
        let start = start(rules(query));
        assert_eq!(optimum(&start, None, USUAL_MEMORY).unwrap().total(), total, "{query}");
        assert_eq!(evaluate(&mut BuiltIn::Master, &start).unwrap().total(), total, "{query}");
        assert!(BuiltIn::Master.next_move(&start).unwrap().is_proven, "{query}");
    }
}

#[test]
fn a_limit_costs_classic_one_guess_and_four_is_too_few() {
    let within = |worst| {
        optimum(&start(Rules::CLASSIC), Some(worst), USUAL_MEMORY)
            .map(|it| (it.total(), it.worst()))
    };
    assert_eq!([1, 4, 5, 20].map(within), [None, None, Some((5626, 5)), Some((5625, 6))]);
}

#[test]
fn a_proof_with_little_memory_forgets_and_is_still_right() {
    let [roomy, cramped] =
        [USUAL_MEMORY, 600_000].map(|bytes| Proof::new(&start(Rules::CLASSIC), None, bytes));
    assert_eq!([&roomy, &cramped].map(|it| it.run().unwrap().evaluation().total()), [5625; 2]);
    assert!(cramped.remembered() < 2400 && roomy.remembered() > cramped.remembered());
}

#[test]
fn a_checkpoint_is_taken_up_only_whole_and_by_its_own_proof() {
    let new = |query, worst| Proof::new(&start(rules(query)), worst, USUAL_MEMORY);
    let (first, second) = (new("", None), new("symbols=123456", None));
    let (total, bytes) = (first.run().unwrap().evaluation().total(), first.checkpoint());
    second.resume(&bytes).unwrap();
    assert!(second.remembered() > 0);
    assert_eq!(second.run().unwrap().evaluation().total(), total);
    assert_eq!(new("", Some(5)).resume(&bytes), Err(CheckpointError::OtherProof));
    assert_eq!(new("colors=7", None).resume(&bytes), Err(CheckpointError::OtherProof));
    assert_eq!(first.resume(&bytes[..bytes.len() - 4]), Err(CheckpointError::Damaged));
    assert_eq!(first.resume(b"my thesis"), Err(CheckpointError::Foreign));
}

#[test]
fn the_rules_of_thumb_reach_their_published_totals() {
    for (strategy, total) in
        [(BuiltIn::Parts, 5668), (BuiltIn::Expected, 5696), (BuiltIn::Entropy, 5722)]
    {
        let result = evaluated(strategy, Rules::CLASSIC);
        assert_eq!((result.total(), result.worst()), (total, 6), "{strategy:?}");
    }
}

#[test]
fn the_quick_books_are_what_the_search_writes() {
    for (rules, book) in [
        (Rules::CLASSIC, include_str!("../src/solver/books/classic.txt")),
        (rules("colors=7"), include_str!("../src/solver/books/4x7.txt")),
        (Rules::DIGITS, include_str!("../src/solver/books/digits.txt")),
    ] {
        assert_eq!(write_book(&start(rules)).unwrap(), book);
    }
}

#[test]
fn knuth_and_tracker_reach_their_published_figures() {
    assert_eq!(evaluated(BuiltIn::Knuth, Rules::CLASSIC).histogram(), [1, 6, 62, 533, 694]);
    for (rules, figures) in [(Rules::CLASSIC, (7471, 9)), (Rules::DIGITS, (21496, 7))] {
        let result = evaluated(BuiltIn::Tracker, rules);
        assert_eq!((result.total(), result.worst()), figures);
    }
}

#[test]
fn every_strategy_finds_every_secret_and_novice_is_the_weakest() {
    for rules in [Rules::CLASSIC, Rules::BULLS, Rules::DIGITS] {
        let results = [BuiltIn::Novice, BuiltIn::Tracker, BuiltIn::Knuth, BuiltIn::Master]
            .map(|strategy| evaluated(strategy, rules));
        assert!(results.iter().all(|result| result.codes() == rules.code_count()));
        let [novice, tracker, knuth, master] = results.map(|result| result.total());
        assert!(novice > tracker.max(knuth) && master < tracker.min(knuth));
    }
}

#[test]
fn in_digits_tracker_drops_moves_and_keeps() {
    let start = start(Rules::DIGITS);
    for (secret, seed) in Rules::DIGITS.codes().step_by(7).zip(0..) {
        let rows = replay(BuiltIn::Tracker, &start, secret, seed);
        for (turn, later) in rows.iter().enumerate() {
            for row in &rows[..turn] {
                for (place, (digit, mark)) in
                    row.guess().symbols().zip(row.clue().marks()).enumerate()
                {
                    let now_at = later.guess().symbols().position(|it| it == digit);
                    match mark {
                        Mark::Absent => assert_eq!(now_at, None),
                        Mark::Misplaced => assert!(now_at.is_some_and(|it| it != place)),
                        Mark::Correct => assert_eq!(now_at, Some(place)),
                    }
                }
            }
        }
    }
}

#[test]
fn a_disguise_varies_the_game_against_one_secret() {
    let (start, secret) = (start(Rules::CLASSIC), Rules::CLASSIC.parse_code("bbyr").unwrap());
    for strategy in BuiltIn::ALL {
        let lengths: HashSet<_> =
            (0..20).map(|seed| replay(strategy, &start, secret, seed).len()).collect();
        assert!(lengths.len() > 1, "{strategy:?}");
    }
}

#[test]
fn no_proof_is_claimed_for_super_or_the_largest_games() {
    for query in ["rules=super", "pegs=6&colors=10"] {
        assert!(!BuiltIn::Master.next_move(&start(rules(query))).unwrap().is_proven);
    }
    assert!(Position::start(rules("pegs=7&colors=8")).is_err());
    assert!(
        BuiltIn::Knuth.check(Rules::SUPER).is_ok()
            && BuiltIn::Knuth.check(rules("pegs=6")).is_err()
    );
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn search_matches_brute_force(rules in tiny_rules(130), played in 0..3usize, hard: bool, seed: u64) {
        let (secret, rows) = random_rows(rules, played + usize::from(rules.code_count() > 65), seed);
        let position = hard_position(rules, &rows, hard);
        let codes = fitting(rules, &rows);
        prop_assert_eq!(position.codes(), &codes);
        let mut brute = BruteForce::new(rules, hard);
        let best = brute.best(&codes);
        // With no room for a table, the prover does nearly all by itself.
        for bytes in [USUAL_MEMORY, 0] {
            prop_assert_eq!(optimum(&position, None, bytes).unwrap().total() as u32, best);
        }

        let chosen = BuiltIn::Master.next_move(&position).unwrap();
        prop_assert_eq!((brute.total(&codes, chosen.guess), chosen.is_proven), (best, true));

        let guess = if hard { codes[0] } else { rules.random_code(&mut rng(!seed)) };
        let turn = Review::new(position).rate(rules.row(secret, guess)).unwrap();
        prop_assert_eq!((turn.total(), turn.best_total(), turn.is_exact()), (brute.total(&codes, guess), best, true));
    }

    #[test]
    fn knuth_follows_his_rule(rules in any_rules(400), played in 0..3usize, seed: u64) {
        let (_, rows) = random_rows(rules, played, seed);
        let (codes, brute) = (fitting(rules, &rows), BruteForce::new(rules, false));
        let largest = |guess| brute.classes(&codes, guess).iter().map(Vec::len).max().unwrap_or(1);
        let expected = rules.codes().min_by_key(|&guess| (largest(guess), !codes.contains(&guess)));
        prop_assert_eq!(BuiltIn::Knuth.guess(&position(rules, &rows)), expected);
    }

    #[test]
    fn novice_fits_its_last_two_rows_and_never_repeats(rules in any_rules(700), seed: u64) {
        let rows = replay(BuiltIn::Novice, &start(rules), rules.random_code(&mut rng(seed)), seed as u32);
        for (turn, row) in rows.iter().enumerate() {
            prop_assert!(rules.fits(row.guess(), &rows[turn.saturating_sub(2)..turn]));
            prop_assert!(rows[..turn].iter().all(|earlier| earlier.guess() != row.guess()));
        }
    }
}

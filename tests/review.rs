//! The review's figures. Its remarks are in remarks.rs.

mod support;

use mastermind::{
    coach::{Balance, Review, Turn, Verdict},
    game::{BestGuess, Moment, Playable, Solo},
    protocol::{Question, RateTurns},
    round::{Difficulty, Transcript},
    rules::{Code, Row, Rules},
};
use proptest::prelude::*;
use support::{brute_force::BruteForce, *};

fn review(rules: Rules, rows: &[Row]) -> (Vec<Turn>, Balance) {
    let mut review = Review::new(position(rules, &[]));
    let turns = rows.iter().map(|&row| review.rate(row).unwrap()).collect();
    (turns, review.balance().unwrap())
}

#[test]
fn the_review_reproduces_known_games() {
    let rules = Rules::CLASSIC;
    for game in include_str!("data/reviews.txt").lines().filter(|line| !line.starts_with('#')) {
        let (secret, expected) = game.split_once(' ').unwrap();
        let code = |text: &str| rules.parse_code(&text[..4]).unwrap();
        let rows: Vec<_> =
            expected.split(' ').map(|turn| rules.row(code(secret), code(turn))).collect();
        let (turns, balance) = review(rules, &rows);
        let written = turns.iter().map(|t| {
            format!("{},{},{},{},{}", t.row(), t.before(), t.after(), t.total(), t.best_total())
        });
        assert_eq!(written.collect::<Vec<_>>().join(" "), expected);
        assert!(balance.is_exact());
    }
}

#[test]
fn classic_is_exact_however_poor_the_guesses() {
    let (turns, balance) = review(Rules::CLASSIC, &rows(Rules::CLASSIC, "bbbb=- bbbb=- wwww=c"));
    assert!(balance.is_exact());
    assert_eq!((turns[1].cost(), turns[1].verdict()), (100, Verdict::Blunder));
    assert_eq!(
        english().remark(Rules::CLASSIC, &turns[1]),
        "This repeats row 1, so it could tell nothing new."
    );
    assert_eq!(
        review(Rules::CLASSIC, &rows(Rules::CLASSIC, "rorw=c")).0[0].verdict(),
        Verdict::Best
    );
    assert_eq!(review(Rules::CLASSIC, &rows(Rules::CLASSIC, "bbww=c")).0[0].total(), 5702);
}

#[test]
fn super_is_marked_as_an_estimate_until_few_codes_are_left() {
    let (turns, balance) = review(Rules::SUPER, &rows(Rules::SUPER, "bbwwg=m yyoor=mm ppsgy=ccm"));
    assert!(!turns[0].is_exact() && !balance.is_exact());
    assert!(turns.iter().all(|turn| turn.total() >= turn.best_total()));
}

#[test]
fn advice_stays_truthful_in_the_harder_modes() {
    let rules = Rules::CLASSIC;
    for seed in 0..8 {
        let difficulty = Difficulty { hard: seed % 2 == 0, devious: true };
        let mut game = Solo::random(rules, difficulty, Moment::new(0, 0), &mut rng(seed));
        let mut sentences = Vec::new();
        while !game.is_over() {
            let best = BestGuess::of(&game).answer(&mut |_| {}).unwrap().unwrap();
            play(&mut game, best.guess).expect("a hint is always allowed");
            sentences.push(english().say(&best.reason));
        }
        let question = RateTurns { transcript: game.transcript(), from: 0, rival: None };
        for turn in question.answer(&mut |_| {}).unwrap().turns {
            assert_eq!((turn.verdict(), turn.is_exact()), (Verdict::Best, true));
            sentences.push(english().remark(rules, &turn));
        }
        assert_eq!(sentences.len(), 2 * game.rows().len());
        for promise in ["proven", "could win", "could be the secret", "chance"] {
            assert!(!sentences.concat().contains(promise), "{sentences:?}");
        }
    }
}

#[test]
fn the_skill_of_poor_games_still_differs() {
    let wasted =
        |turns| review(Rules::EASY, &rows(Rules::EASY, &"yyy=--- ".repeat(turns))).1.skill();
    assert_eq!([1, 2, 4, 6, 8].map(wasted), [68, 38, 20, 14, 10]);
}

#[test]
fn the_first_draft_has_every_turn_and_the_final_lesson() {
    for seed in 0..100 {
        let (rules, rows) = (Rules::CLASSIC, casual_game(Rules::CLASSIC, 0.6, seed));
        let transcript =
            Transcript { rules, difficulty: Difficulty::default(), rows: rows.clone() };
        let mut drafts = Vec::new();
        let last = RateTurns { transcript, from: 0, rival: None }
            .answer(&mut |it| drafts.push(it.clone()))
            .unwrap();
        assert!(
            drafts
                .iter()
                .map(|it| (it.settled, it.turns.len()))
                .eq((0..rows.len()).map(|it| (it, rows.len())))
        );
        assert!(last.settled == rows.len() && last.turns.iter().all(Turn::is_exact));
        assert_eq!(Turn::lesson(&drafts[0].turns), Turn::lesson(&last.turns), "{rows:?}");
    }
}

#[test]
fn a_rough_chance_does_not_excuse_a_costly_guess() {
    let mut review = Review::new(
        position(Rules::SUPER, &rows(Rules::SUPER, "bbbbb=- bbbbb=- bbbbw=- bbbbw=-"))
            .with_guess_limit(),
    );
    let turn = review.rate(Rules::SUPER.parse_row("bbbbg=-").unwrap()).unwrap();
    assert_eq!((turn.verdict(), turn.remark().label()), (Verdict::Mistake, "broke"));
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn skill_and_luck_are_what_brute_force_finds(rules in tiny_rules(50), played in 1..5usize, is_won: bool, seed: u64) {
        let (secret, mut rows) = random_rows(rules, played, seed);
        let is_won = is_won || rows.is_empty();
        rows.extend(is_won.then(|| rules.row(secret, secret)));
        let mut brute = BruteForce::new(rules, false);
        let each = |total: u32, codes: &[Code]| 100.0 * f64::from(total) / codes.len() as f64;
        let (all, last) = (fitting(rules, &[]), fitting(rules, &rows));
        let par = each(brute.best(&all), &all);
        let owed = if is_won { 0.0 } else { each(brute.best(&last), &last) };
        let cost: f64 = (0..rows.len()).map(|turn| {
            let codes = fitting(rules, &rows[..turn]);
            each(brute.total(&codes, rows[turn].guess()) - brute.best(&codes), &codes)
        }).sum();
        let luck = par + cost - owed - 100.0 * rows.len() as f64;

        let (_, it) = review(rules, &rows);
        for (shown, truth) in [(it.par(), par), (it.owed(), owed), (it.cost(), cost), (it.luck(), luck)] {
            // Each turn is rounded to hundredths.
            prop_assert!((f64::from(shown) - truth).abs() <= 1.0 + rows.len() as f64, "{} for {}", shown, truth);
        }
        prop_assert_eq!(it.taken() + it.owed(), it.par() + it.cost() - it.luck());
    }

    #[test]
    fn no_guess_costs_more_than_a_turn(rules in tiny_rules(260), played in 1..6usize, seed: u64) {
        let (secret, mut rows) = random_rows(rules, played, seed);
        rows.push(rules.row(secret, secret));
        prop_assert!(review(rules, &rows).0.iter().all(|turn| (0..=100).contains(&turn.cost())));
    }

    #[test]
    fn luck_evens_out_over_all_secrets(rules in tiny_rules(64), seed: u64) {
        let guess = rules.random_code(&mut rng(seed));
        let luck: i32 = rules.codes().map(|secret| review(rules, &[rules.row(secret, guess)]).1.luck()).sum();
        // Each game's luck is rounded to hundredths, three times over.
        prop_assert!(luck.unsigned_abs() as usize <= 2 * rules.code_count(), "{}", luck);
    }
}

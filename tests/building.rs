//! Building a guess: every step against brute force, its length, and the walk through it.

mod support;

use mastermind::{
    coach::{
        Fact, Light,
        building::{Build, Idea},
    },
    game::{Aids, HintIntent, Intent, Playable, Solo, Told},
    round::{Difficulty, editor::Edit},
    rules::{Code, Rules},
};
use proptest::prelude::*;
use support::{player::*, *};

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_step_is_proven_or_works_out(rules in any_rules(1300), played in 0..8usize, open: Option<u8>, seed: u64) {
        let (_, rows) = random_rows(rules, played, seed);
        let own = open.map(|open| opened(rules, rules.random_code(&mut rng(!seed)), open));
        let Build { guess, steps } = Build::new(&position(rules, &rows), own).unwrap();
        let (mut models, fitting): (Vec<_>, _) = (rules.codes().collect(), fitting(rules, &rows));
        for step in &steps {
            let holds = |&code: &Code| step.facts.iter().all(|&fact| is_true_of(fact, code));
            let cited = Vec::from_iter(step.row.map(|index| rows[index]));
            let is_proven = models.iter().filter(|&&code| rules.fits(code, &cited)).all(holds);
            prop_assert!(step.is_chosen || is_proven, "{:?} {:?}", rows, step);
            models.retain(holds);
            prop_assert!(step.placed.placed().all(|(place, it)| models.iter().all(|&code| is_true_of(Fact::At(it, place), code))));
            prop_assert!(step.light(&rows).is_none_or(|it| !it.places.is_empty()));
            assert_said_everywhere(|text| text.build_step(rules, &rows, step));
            let words = english().build_step(rules, &rows, step);
            let is_keeping = matches!(step.idea, Idea::Keep { .. });
            prop_assert!(is_keeping || words.contains("Try") == step.is_chosen, "{}", words);
            prop_assert!(words.matches('.').count() <= 2, "{}", words);
        }
        prop_assert_eq!(&models, &[guess]);
        prop_assert!(steps.len() <= 2 * rules.pegs() + 2 && steps.is_sorted_by_key(|it| it.idea.is_about_places()));
        let kept = |code| own.map(|it| it.placed().filter(|&(place, it)| is_true_of(Fact::At(it, place), code)).count());
        let merit = |&code: &Code| (kept(code), variety(code));
        prop_assert!(fitting.contains(&guess) && fitting.iter().map(merit).max() == Some(merit(&guess)));
    }
}

#[test]
fn classic_takes_six_short_steps_in_the_median_and_never_over_ten() {
    let (rules, mut lengths) = (Rules::CLASSIC, Vec::new());
    for seed in 0..450_u32 {
        let rows = casual_game(rules, f64::from(seed % 3) / 2.0, seed.into());
        for rows in (1..rows.len()).map(|played| &rows[..played]) {
            let steps = Build::new(&position(rules, rows), None).unwrap().steps;
            for words in steps.iter().map(|it| english().build_step(rules, rows, it)) {
                assert!(words.split('.').all(|it| it.split_whitespace().count() <= 22), "{words}");
            }
            lengths.push(steps.len());
        }
    }
    lengths.sort_unstable();
    assert!(lengths[lengths.len() / 2] <= 6 && lengths[lengths.len() - 1] <= 10);
}

fn walk_on(player: &mut Player<Solo>) -> Option<String> {
    let Some(Told::Walk(walk)) = player.told() else { panic!("{:?} is no walk", player.told()) };
    walk.next.map(|_| player.hint(HintIntent::Ask))
}

fn asked_after(keys: &str) -> Player<Solo> {
    let mut player = classic(Aids::default());
    player.type_keys(keys);
    player.hint(HintIntent::Ask);
    player
}

#[test]
fn a_step_a_tap_lights_its_row_and_drops_its_pegs() {
    let mut player = asked_after("bwgg.wyyo.");
    assert_eq!(
        (player.row(), player.sitting.hints(&player.game).lights()),
        ("____".into(), vec![Light::whole(0, 4)])
    );
    let mut told = Vec::new();
    while let Some(words) = walk_on(&mut player) {
        let lit = player.sitting.hints(&player.game).lights().pop().map(|it| (it.row, it.places));
        told.push(format!("{} {lit:?} {words}", player.row()));
    }
    assert_eq!(
        told,
        [
            "____ Some((0, [2])) Row 1 has one marker, so one of its pegs is in. Try adding one green, and no blue or white.",
            "____ Some((1, [3])) Row 2 has one marker, so one of its pegs is in. Try adding one orange, and no yellow.",
            "____ None Two pegs are still free. Try two red, which no row has tested.",
            "___o Some((1, [3])) Row 2 has one black marker, so just one of its pegs stays put. That leaves orange in place 4.",
            "__go Some((0, [2])) Row 1 has one black marker, so just one of its pegs stays put. That leaves green in place 3.",
            "rrgo None That leaves red in place 1 and red in place 2.",
        ]
    );
    player.hint(HintIntent::Ask);
    assert!(matches!(player.told(), Some(Told::Beat { .. })), "what is proven comes next");
}

#[test]
fn the_players_pegs_stay_where_they_can() {
    let mut player = asked_after("wwgg.rhg");
    assert_eq!(player.row(), "rg__", "nothing moves before the first step");
    assert_eq!(
        walk_on(&mut player).unwrap(),
        "Keep red in place 1. Your other peg cannot stay as well."
    );
    assert!(player.row() == "r___" && player.game.desk().editor.place(0).is_held);
    player.act(Intent::Undo);
    assert_eq!(player.row(), "rg__");
}

#[test]
fn the_player_can_try_a_step_alone() {
    let mut finished = asked_after("bwgg.wyyo.");
    while walk_on(&mut finished).is_some() {}
    let guess = finished.game.desk().editor.code().unwrap();

    // A peg on the way to the same guess lets the walk go on.
    let mut player = asked_after("bwgg.wyyo.");
    walk_on(&mut player);
    player.act(Intent::Edit(Edit::Drop(0, guess.symbols().next().unwrap())));
    assert!(walk_on(&mut player).unwrap().starts_with("Row "));
    // Any other starts it anew from there.
    player.act(Intent::Edit(Edit::Replace(player.game.secret())));
    assert!(walk_on(&mut player).unwrap().starts_with("Your row fits every clue"));
    assert_eq!((walk_on(&mut player), player.row()), (None, "bbyr".into()));
}

#[test]
fn following_it_wins_in_hard_mode_under_every_kind_of_clue() {
    for (query, seed) in
        ["", "rules=easy", "rules=bulls", "clues=correct&guesses=20"].into_iter().zip(0..)
    {
        let hard = Difficulty { hard: true, devious: false };
        let mut player = Player::at(
            Solo::random(rules(query), hard, at(0, 9, 0), &mut rng(seed)),
            Aids::default(),
        );
        for turn in 1..=player.game.rules().guesses() {
            player.hint(HintIntent::Ask);
            while walk_on(&mut player).is_some() {}
            player.act(Intent::Check);
            assert_eq!(player.game.rows().len(), turn);
            if player.game.is_over() {
                break;
            }
        }
        assert!(player.game.is_won(), "{query}");
    }
}

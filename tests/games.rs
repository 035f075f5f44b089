//! Duels, the daily code, challenges and statistics.

mod support;

use std::collections::HashSet;

use mastermind::{
    Code, Rules,
    game::{Challenge, CheckError, Ending, Game, Mode, Moment, Statistics, daily_code},
    links::TokenError,
    protocol::Question,
    round::{Difficulty, editor::Edit},
    solver::BuiltIn,
    storage::{Save, Store, slots},
};
use proptest::prelude::*;
use support::{brute_force::BruteForce, *};

const CHRISTMAS_2026: i32 = 20_812;

/// A moment by the local clock, some days after Christmas 2026.
fn at(days: i32, hour: i64, zone_hours: i16) -> Moment {
    let hours = i64::from(CHRISTMAS_2026 + days) * 24 + hour - i64::from(zone_hours);
    Moment::new(hours * 3_600_000, zone_hours * 60)
}

#[test]
fn a_large_devious_game_keeps_the_most_codes_through_its_question() {
    let (rules, rng) = (rules("pegs=6&colors=7"), &mut rng(3));
    let mut game = Game::random(rules, Difficulty { hard: false, devious: true }, at(0, 9, 0), rng);
    assert_eq!(game.slow_dodge(), None);
    for _ in 0..3 {
        let guess = rules.random_code(rng);
        let classes = BruteForce::new(rules, false).classes(&fitting(rules, game.rows()), guess);
        game.editor.apply(Edit::Replace(guess));
        let asked = game.slow_dodge().unwrap();
        let secret = asked.answer(&mut |_| {}).unwrap();
        assert_eq!(game.check_dodged(&asked, secret), Some(Ok(rules.row(secret, guess))));
        assert_eq!(game.check_dodged(&asked, secret), None, "a late answer");
        assert_eq!(Some(fitting(rules, game.rows()).len()), classes.iter().map(Vec::len).max());
    }
}

fn play_daily(store: &mut Store, now: Moment, wins: bool) {
    let mut game = store.daily_game(now);
    let secret = game.round().secret();
    if wins {
        drop(play(&mut game, secret))
    } else {
        game.give_up()
    }
    store.save(slots::DAILY, &game);
}

fn streak(store: &mut Store, now: Moment) -> usize {
    Statistics::of(&store.history(Some(Mode::Daily)), now).streaks.current
}

#[test]
fn daily_codes_are_pinned() {
    let pinned = [0, 7, 4814]
        .map(|days| at(days, 12, 0).day())
        .map(|day| format!("{day} {}", daily_code(day)));
    assert_eq!(pinned, ["2026-12-25 bbyo", "2027-01-01 rogr", "2040-02-29 obgy"]);
    assert_eq!(Moment::new(0, -60).day().to_string(), "1969-12-31");
}

#[test]
fn daily_codes_neither_repeat_nor_follow_from_the_day_before() {
    let codes: Vec<_> = (0..1296).map(|days| daily_code(at(days, 12, 0).day())).collect();
    assert_eq!(codes.iter().collect::<HashSet<_>>().len(), 1296);
    for place in 0..4 {
        let symbol = |code: &Code| code.symbols().nth(place).unwrap().index();
        let mut steps = [0; 6];
        codes.windows(2).for_each(|pair| steps[(6 + symbol(&pair[1]) - symbol(&pair[0])) % 6] += 1);
        assert!(steps.iter().all(|times| (170..262).contains(times)), "{steps:?}");
    }
}

#[test]
fn a_daily_streak_ends_only_with_a_loss_or_a_missed_day() {
    let store = &mut Memory::new().store();
    play_daily(store, at(0, 9, -8), true);
    play_daily(store, at(1, 22, -8), true);
    assert_eq!(
        [at(1, 23, -8), at(2, 23, -8), at(3, 0, -8)].map(|now| streak(store, now)),
        [2, 2, 0]
    );
    // Crossing the date line skips the 27th.
    play_daily(store, at(3, 8, 11), true);
    assert_eq!(streak(store, at(3, 9, 11)), 3);
    // With the clock set back, old dates stay as they were played, and a loss further back is harmless.
    play_daily(store, at(1, 9, 11), false);
    play_daily(store, at(-1, 9, 11), false);
    assert_eq!([at(-1, 10, 11), at(4, 9, 11)].map(|now| streak(store, now)), [3, 3]);
    play_daily(store, at(4, 9, 11), false);
    assert_eq!((streak(store, at(4, 10, 11)), store.history(None).len()), (0, 5));
}

#[test]
fn a_duel_gives_both_sides_the_same_turns() {
    let rules = rules("rules=digits&guesses=2");
    let [own, miss] = ["0395", "9876"].map(|text| rules.parse_code(text).unwrap());
    for (cracks, is_cracked, ending) in [
        (true, false, Ending::Won),
        (false, true, Ending::Lost),
        (true, true, Ending::Drawn),
        (false, false, Ending::Drawn),
    ] {
        let mut game = Game::duel(rules, BuiltIn::Tracker, at(0, 0, 0), &mut rng(1));
        game.editor.apply(Edit::Replace(own));
        game.set_own_code().unwrap();
        let (first, secret) = (game.rival_turn().unwrap(), game.round().secret());
        assert_eq!(game.play_rival(&first, miss), None, "the player goes first");
        play(&mut game, miss).unwrap();
        assert_eq!(play(&mut game, miss), Err(CheckError::RivalsTurn));
        game.play_rival(&first, miss).unwrap();
        play(&mut game, if cracks { secret } else { miss }).unwrap();
        assert_eq!(game.play_rival(&first, own), None, "a late answer is not applied");
        assert_eq!(Game::from_text(&game.to_text()).unwrap().ending(), None);
        game.play_rival(&game.rival_turn().unwrap(), if is_cracked { own } else { miss }).unwrap();
        assert_eq!(game.ending(), Some(ending));
    }
}

#[test]
fn a_duel_can_be_given_up_while_the_rival_has_the_last_turn() {
    let mut game = Game::duel(Rules::DIGITS, BuiltIn::Tracker, at(0, 0, 0), &mut rng(1));
    let secret = game.round().secret();
    game.editor.apply(Edit::Replace(secret));
    game.set_own_code().unwrap();
    play(&mut game, secret).unwrap();
    game.give_up();
    assert_eq!(Game::from_text(&game.to_text()).unwrap().ending(), Some(Ending::Lost));
}

#[test]
fn a_finished_game_is_recorded_once_unless_its_secret_was_shown() {
    let memory = Memory::new();
    let mut tabs = [memory.store(), memory.store()];
    for (seed, cheats) in [(1, false), (2, true), (3, false)] {
        let mut game = Game::random(
            Rules::CLASSIC,
            Difficulty::default(),
            at(seed, 0, 0),
            &mut rng(seed as u64),
        );
        if cheats {
            game.cheat();
        }
        let secret = game.round().secret();
        if seed == 1 {
            game.give_up()
        } else {
            drop(play(&mut game, secret))
        }
        tabs.iter_mut().for_each(|tab| tab.save("play", &game));
    }
    let figures = Statistics::of(&tabs[0].history(None), at(9, 0, 0));
    assert_eq!(
        (figures.played, figures.won, figures.streaks.current, figures.average()),
        (2, 1, 1, Some(100))
    );
}

#[test]
fn tokens_are_pinned() {
    let secret = Rules::CLASSIC.parse_code("bbyr").unwrap();
    let first = Challenge { rules: Rules::CLASSIC, hard: false, secret, to_beat: None };
    let secret = Rules::SUPER.parse_code("bwgps").unwrap();
    let second = Challenge { rules: Rules::SUPER, hard: true, secret, to_beat: Some(5) };
    assert_eq!([first.token(), second.token()], ["18kbp6qrmhtvskd", "1cwm8r73cr00amq"]);
    let rules = rules("symbols=kbywre&clues=correct");
    let third = Challenge { rules, secret: rules.parse_code("keer").unwrap(), ..first };
    assert_eq!(Challenge::from_token("2px3b370m4b0000tm9gkf797"), Ok(third));
    assert_eq!(Challenge::from_token("3abc"), Err(TokenError::Newer));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_token_gives_its_own_game_or_none(rules in any_rules(usize::MAX), hard: bool, to_beat in prop::option::of(1..=10u8), seed: u64) {
        let challenge = Challenge { rules, hard, secret: rules.random_code(&mut rng(seed)), to_beat };
        let token = challenge.token();
        prop_assert_eq!(Challenge::from_token(&token.to_uppercase()), Ok(challenge));
        for at in 0..token.len() {
            prop_assert_eq!(Challenge::from_token(&token[..at]), Err(TokenError::Cut));
            let (before, after) = (&token[..at], &token[at + 1..]);
            let mut slips = vec![format!("{before}{after}")];
            for typo in ('0'..='9').chain('a'..='z').chain(['é', '%']) {
                slips.extend([format!("{before}{typo}{after}"), format!("{before}{typo}{}", &token[at..])]);
            }
            let mut swapped = token.clone().into_bytes();
            swapped.swap(at, at.saturating_sub(1));
            slips.push(String::from_utf8(swapped).unwrap());
            prop_assert!(slips.iter().all(|slip| *slip == token || Challenge::from_token(slip).is_err()));
        }
    }
}

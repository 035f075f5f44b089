//! Challenge tokens and statistics.

mod support;

use mastermind::{
    Rules,
    game::{Aids, Challenge, Intent, News, Playable, Signature, Sitting, Solo, Statistics},
    links::TokenError,
    round::{Difficulty, editor::Edit},
};
use proptest::prelude::*;
use support::{brute_force::BruteForce, *};

#[test]
fn a_large_devious_game_keeps_the_most_codes_through_its_question() {
    let (rules, rng) = (rules("pegs=6&colors=7"), &mut rng(3));
    let mut game = Solo::random(rules, Difficulty { hard: false, devious: true }, at(0, 9, 0), rng);
    let mut sitting = Sitting::new(&game);
    for index in 0..3 {
        let guess = rules.random_code(rng);
        let classes = BruteForce::new(rules, false).classes(&fitting(rules, game.rows()), guess);
        game.desk_mut().editor.apply(Edit::Replace(guess));
        assert_eq!(sitting.act(&mut game, Intent::Check, Aids::default()), []);
        let asked = sitting.dodge().unwrap();
        let secret = answer(&asked);
        let mut dodge =
            || sitting.act(&mut game, Intent::Dodged(asked.clone(), secret), Aids::default());
        assert_eq!(dodge(), [News::Scored(index, rules.row(secret, guess))]);
        assert_eq!(dodge(), [], "a late answer");
        assert_eq!(Some(fitting(rules, game.rows()).len()), classes.iter().map(Vec::len).max());
    }
}

#[test]
fn a_finished_game_is_recorded_once_unless_its_secret_was_shown() {
    let memory = Memory::new();
    let mut tabs = [memory.store(), memory.store()];
    for (seed, cheats) in [(1, false), (2, true), (3, false)] {
        let mut game = Solo::random(
            Rules::CLASSIC,
            Difficulty::default(),
            at(seed, 0, 0),
            &mut rng(seed as u64),
        );
        if cheats {
            game.cracking_mut().unwrap().cheat();
        }
        let secret = game.secret();
        if seed == 1 {
            game.give_up()
        } else {
            drop(play(&mut game, secret))
        }
        tabs.iter_mut().for_each(|tab| tab.put(&play_slot(""), &game));
    }
    let figures = Statistics::of(&history(&tabs[0]), &[], at(9, 0, 0));
    assert_eq!(
        (figures.played, figures.won, figures.streaks.current, figures.average()),
        (2, 1, 1, Some(100))
    );
}

#[test]
fn tokens_are_pinned() {
    let secret = Rules::CLASSIC.parse_code("bbyr").unwrap();
    let first = Challenge::new(Rules::CLASSIC, false, secret, Signature::NONE);
    let secret = Rules::SUPER.parse_code("bwgps").unwrap();
    let second =
        Challenge { rules: Rules::SUPER, hard: true, secret, to_beat: "5".parse().ok(), ..first };
    assert_eq!([first.token(), second.token()], ["18kbp6qrmhtvskd", "1cwm8r73cr00amq"]);
    let rules = rules("symbols=kbywre&clues=correct");
    let third = Challenge { rules, secret: rules.parse_code("keer").unwrap(), ..first };
    assert_eq!(Challenge::from_token("2px3b370m4b0000tm9gkf797"), Ok(third));
    let reply = Challenge { to_beat: "4h".parse().ok(), is_reply: true, ..first };
    assert_eq!(reply.token(), "3073js9ez6as1n");
    let signed = Challenge { origin: Signature(1296), to_beat: "4h-9c2e".parse().ok(), ..reply };
    assert_eq!(
        [signed, signed.without_score()].map(Challenge::token),
        ["40e7fj541wrxahy4t0gag", "409rrvp6dsj0d7jk"]
    );
    assert_eq!(Challenge::from_token("5abc"), Err(TokenError::Newer));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_token_gives_its_own_game_or_none(rules in any_rules(usize::MAX), hard: bool, score in "([1-9x]h?(-[0-9a-f]{4})?)?", seed: u64) {
        let (secret, to_beat) = (rules.random_code(&mut rng(seed)), score.parse().ok());
        let origin = Signature(if seed.is_multiple_of(2) { 0 } else { seed as u16 });
        let challenge = Challenge { rules, hard, secret, origin, to_beat, is_reply: to_beat.is_some() && seed.is_multiple_of(3) };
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

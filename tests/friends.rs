//! Matches on one device and by links, and what becomes of challenges.

mod support;

use mastermind::{
    Rules,
    game::{
        Challenge, Cracking, Daily, Duel, Ending, Exchange, Match, MatchId, Name, NameError, Phase,
        Playable, Reception, Rung, Scoresheet, Signature, Solo, Terms,
    },
    links::TokenError,
    round::Difficulty,
    solver::BuiltIn,
    storage::{Import, Item, Save, Store, changes, lookups, slots},
    text::Shareable,
};
use proptest::prelude::*;
use support::*;

const ID: MatchId = MatchId(7);

fn start(rules: Rules, rounds: usize, names: [&str; 2], is_apart: bool) -> Match {
    Match::new(
        Terms { id: ID, rules, names: Name::pair(names).unwrap(), rounds },
        is_apart,
        at(0, 9, 0),
    )
}

fn set(it: &mut Match, code: &str) {
    it.set_code(it.sheet.terms.rules.parse_code(code).unwrap());
}

/// Plays the guesses, and gives up if they do not end the round.
fn crack(it: &mut Match, guesses: &str) {
    it.take_up();
    let mut game = it.game(at(0, 9, 0)).unwrap();
    for guess in guesses.split_whitespace() {
        play(&mut game, it.sheet.terms.rules.parse_code(guess).unwrap()).unwrap();
    }
    game.give_up();
    it.finish_round(&game);
    // As after a double tap.
    it.finish_round(&game);
}

fn open(store: &mut Store, token: &str) -> (Reception, Match) {
    let (sheet, now) = (Scoresheet::from_token(token).unwrap(), at(0, 9, 0));
    let seat = (!store.has(&slots::whole_match(ID))).then(|| sheet.receiver());
    let reception = changes::receive_match(store, &sheet, seat, now).unwrap();
    (reception, store.get(&slots::whole_match(ID)).unwrap())
}

fn send(store: &mut Store, it: &Match) -> String {
    assert!(it.has_link_to_send());
    store.put(&slots::whole_match(ID), it);
    it.sheet.token()
}

#[test]
fn the_codemaker_scores_each_guess_and_one_more_if_the_code_holds() {
    let mut it = start(rules("guesses=3"), 4, ["Ann", "Bob"], false);
    for (guesses, points) in [
        ("wwww bbyr", [2, 0]),
        ("wwww wwww bbyr", [2, 3]),
        ("wwww wwww wwww", [6, 3]),
        ("wwww", [6, 7]),
    ] {
        assert_eq!(it.phase(), Phase::SetCode);
        set(&mut it, "bbyr");
        assert_eq!((it.phase(), it.has_link_to_send()), (Phase::GetReady, false));
        assert_eq!(Match::from_text(&it.to_text()).as_ref(), Ok(&it));
        crack(&mut it, guesses);
        assert_eq!(it.sheet.points(), points);
    }
    assert_eq!(english().match_state(&it), "Bob wins the match");
    assert_eq!(it.rematch(at(0, 9, 0)).sheet.name(0).as_str(), "Bob");
}

#[test]
fn a_match_travels_in_links_and_none_rewinds_or_doubles_it() {
    let [anns, bobs] = &mut [Memory::new().store(), Memory::new().store()];
    let mut ann = start(Rules::CLASSIC, 2, ["Ann", "Bob"], true);
    set(&mut ann, "bbyr");
    let first = send(anns, &ann);
    assert_eq!(open(anns, &first), (Reception::Own, ann.clone()));

    let (reception, mut bob) = open(bobs, &first);
    assert_eq!((reception, bob.phase()), (Reception::Current, Phase::GetReady));
    let mut second_try = bob.clone();
    crack(&mut bob, "bbww ooyy bbyr");
    set(&mut bob, "gory");
    let second = send(bobs, &bob);
    assert_eq!(second, "115jw8a5fkcv6mf5kz7ar4z9sxkvmbhwykcwzm56pnp0");
    assert_eq!(open(bobs, &first), (Reception::Old, bob.clone()));

    let (_, mut ann) = open(anns, &second);
    assert_eq!(
        ann.friends_game().unwrap().rows(),
        rows(Rules::CLASSIC, "bbww=cc ooyy=c bbyr=cccc")
    );
    assert_eq!(open(anns, &second), (Reception::Current, ann.clone()));
    crack(&mut second_try, "bbyr");
    set(&mut second_try, "gory");
    assert_eq!(open(anns, &second_try.sheet.token()), (Reception::Conflicting, ann.clone()));

    crack(&mut ann, "gory");
    let last = send(anns, &ann);
    for token in [&last, &first, &second, &last] {
        let (_, bob) = open(bobs, token);
        assert_eq!(
            (bob.sheet.points(), bob.ending(), bob.has_link_to_send()),
            ([3, 1], Some(Ending::Lost), false)
        );
    }
    assert_eq!((ann.ending(), lookups::matches(bobs).len()), (Some(Ending::Won), 1));
}

#[test]
fn a_browser_that_cannot_know_its_player_asks() {
    let (mut ann, now) = (start(Rules::CLASSIC, 2, ["Ann", "Bob"], true), at(0, 9, 0));
    set(&mut ann, "bbyr");
    let mut bob = Match::joined(ann.sheet.clone(), 1, now);
    crack(&mut bob, "bbyr");
    set(&mut bob, "gory");
    // Ann checks her link in another browser, and says who she is, rightly or not.
    for seat in [0, 1] {
        let store = &mut Memory::new().store();
        assert_eq!(changes::receive_match(store, &ann.sheet, None, now), None);
        assert_eq!(store.export(), []);
        changes::receive_match(store, &ann.sheet, Some(seat), now).unwrap();
        let reply = changes::receive_match(store, &bob.sheet, None, now);
        assert_eq!(reply.is_none(), seat == 1);
        let reply = reply.or_else(|| changes::receive_match(store, &bob.sheet, Some(0), now));
        assert_eq!(
            (reply, lookups::matches(store)[0].phase()),
            (Some(Reception::Current), Phase::GetReady)
        );
    }
}

#[test]
fn there_is_one_rematch_whoever_asks_for_it() {
    let (mut ann, now) = (start(Rules::CLASSIC, 2, ["Ann", "Bob"], true), at(0, 9, 0));
    ann.seat = None;
    for code in ["bbyr", "gory"] {
        set(&mut ann, code);
        crack(&mut ann, code);
    }
    ann.seat = Some(0);
    let (bob, invitation) = (Match::joined(ann.sheet.clone(), 1, now), ann.rematch(now));
    assert_eq!(english().match_state(&invitation), "Waiting for Bob");
    assert!(invitation.has_link_to_send());
    assert_eq!(invitation.sheet.token(), "20rs2f85tq80zfjw9v3wj104wsz6sbe");
    for bob_asks_too in [false, true] {
        let bobs = &mut Memory::new().store();
        changes::start_match(bobs, bob.clone());
        if bob_asks_too {
            changes::start_match(bobs, bob.rematch(now));
        }
        let sheet = Scoresheet::from_token(&invitation.sheet.token()).unwrap();
        assert_eq!(changes::receive_match(bobs, &sheet, None, now), Some(Reception::Current));
        bobs.update(&slots::whole_match(invitation.id()), |it| set(it, "rrrr"));
        changes::start_match(bobs, bob.rematch(now));
        let states: Vec<_> =
            lookups::matches(bobs).iter().map(|it| english().match_state(it)).collect();
        assert_eq!(states, ["Waiting for Ann", "The match is a draw"]);
    }
}

#[test]
fn an_import_takes_a_match_further_and_never_back() {
    let mut it = start(Rules::CLASSIC, 2, ["Ann", "Bob"], false);
    let (store, slot, early) = (&mut Memory::new().store(), slots::whole_match(ID), it.to_text());
    store.put(&slot, &it);
    set(&mut it, "bbyr");
    for (text, added) in [(it.to_text(), vec![Item::Matches]), (early, vec![])] {
        let report = Import::new(vec![(slot.name().into(), text)]).step(store, 9).unwrap().unwrap();
        assert_eq!(
            (report.added, report.left_out, lookups::matches(store)),
            (added, vec![], vec![it.clone()])
        );
    }
}

#[test]
fn a_name_is_one_short_line() {
    assert_eq!(Name::new("  <b>&{ $x }%41 ").unwrap().as_str(), "<b>&{ $x }%41");
    let refused = [" ", &"é".repeat(17), "a\nb", "a\u{202e}b"].map(|it| Name::new(it).unwrap_err());
    assert_eq!(
        refused,
        [NameError::Empty, NameError::TooLong, NameError::Unprintable, NameError::Unprintable]
    );
    assert_eq!(Name::pair(["Ann", "Ann "]), Err(NameError::Same));
}

#[test]
fn a_typed_name_must_show_and_cannot_reorder_its_sentence() {
    for unseen in ["\u{200b}", "\u{3164} \u{2800}", "\u{feff}\u{fe0f}", "\u{e0041}"] {
        assert_eq!(Name::typed_pair([unseen, "Bob"]), Err(NameError::Empty));
        assert!(Name::pair([unseen, "Bob"]).is_ok(), "one that is stored still opens");
    }
    assert_eq!(Name::typed_pair(["Ann", "A\u{200b}nn"]), Err(NameError::Same));
    assert!(Name::typed_pair([&"🐙".repeat(16), "👩\u{200d}🔬"]).is_ok());
    let it = start(Rules::CLASSIC, 2, ["שרה", "Bob"], true);
    assert_eq!(english().standing(&it.sheet), "\u{2068}שרה\u{2069}: 0, Bob: 0");
}

#[test]
fn what_is_shared_tells_of_hints_the_opponent_and_the_result() {
    let mut game = Solo::random(Rules::CLASSIC, Difficulty::default(), at(0, 9, 0), &mut rng(1));
    let secret = game.secret();
    take_hint(&mut game);
    play(&mut game, secret).unwrap();
    assert!(english().shared_challenge(game.passed_on(), "").contains("in 1 guess, with hints."));
    let mut duel = Duel::new(Rules::DIGITS, Rung::Rival(BuiltIn::Knuth), at(0, 9, 0), &mut rng(1));
    duel.give_up();
    assert!(english().shared_result(&duel, "").contains("\nI lost to Knuth.\n"));
}

#[test]
fn each_kind_of_result_leads_to_a_game_like_it() {
    let (now, rng) = (at(0, 9, 0), &mut rng(1));
    let challenge = Challenge::from_token("18kbp6qrmhtvskd").unwrap();
    let links = [
        Solo::random(Rules::CLASSIC, Difficulty::default(), now, rng).link(),
        Solo::random(Rules::SUPER, Difficulty::default(), now, rng).link(),
        Daily::new(now.day(), now).link(),
        Daily::new(at(-1, 9, 0).day(), now).link(),
        Duel::new(Rules::DIGITS, Rung::Rival(BuiltIn::Knuth), now, rng).link(),
        challenge.start(now).link(),
    ];
    let expected = [
        "",
        "?rules=super#/play",
        "#/daily",
        "#/daily/2026-12-24",
        "?rules=digits#/duel",
        "#/challenge/18kbp6qrmhtvskd",
    ];
    assert_eq!(links, expected);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_link_of_any_match_gives_its_sheet_or_none(
        rules in any_rules(usize::MAX),
        name in "[a-z][\\pL\\pS &%+#=,]{0,15}",
        turns in 1..=5usize,
        seed: u64,
    ) {
        let (mut it, rng) = (start(rules, 2 * turns, [&name, "2"], false), &mut rng(seed));
        for round in 0..2 * turns {
            it.set_code(rules.random_code(rng));
            let token = it.sheet.token();
            prop_assert!(token.len() <= 200);
            prop_assert_eq!(Scoresheet::from_token(&token.to_uppercase()), Ok(it.sheet.clone()));
            prop_assert_eq!(Scoresheet::from_token(&token[..token.len() - 1]), Err(TokenError::Cut));
            prop_assert_eq!(Match::from_text(&it.to_text()), Ok(it.clone()));
            let guesses = (0..round % 2).map(|_| rules.random_code(rng).to_string());
            crack(&mut it, &guesses.collect::<String>());
        }
        prop_assert_eq!(Scoresheet::from_token(&it.sheet.token()), Ok(it.sheet));
    }
}

#[test]
fn friends_lists_what_waits_for_the_player_first() {
    let (mut store, now) = (Memory::new().store(), at(0, 9, 0));
    for (id, is_apart, moves) in [(1, true, 1), (2, false, 1), (3, true, 0), (4, false, 2)] {
        let mut it = start(Rules::CLASSIC, 2, ["Ann", "Bob"], is_apart);
        it.sheet.terms.id = MatchId(id);
        for _ in 0..moves {
            set(&mut it, "bbyr");
            if moves == 2 {
                crack(&mut it, "bbyr");
            }
        }
        changes::start_match(&mut store, it);
    }
    let code = |it| {
        Challenge::new(Rules::CLASSIC, false, Rules::CLASSIC.parse_code(it).unwrap(), Signature(1))
    };
    for sent in ["wwww", "gggg"] {
        changes::note_sent(&mut store, code(sent), None, at(1, 9, 0));
    }
    changes::hand_over(&mut store, code("gggg"), now);
    let mut received = code("rrrr").start(at(2, 9, 0));
    play(&mut received, code("bbbb").secret).unwrap();
    store.put(&slots::challenge(code("rrrr")), &received);

    let line =
        |it: Exchange| format!("{}: {}", it.mover().key(), english().exchange(&it).join(", "));
    let lines: Vec<_> = lookups::exchanges(&store).into_iter().map(line).collect();
    assert_eq!(
        lines,
        [
            "you: A friend's code, 2026-12-27 · Classic",
            "you: Ann vs Bob, 2026-12-25 · 0–0 · Ann sets a code",
            "here: Ann vs Bob, 2026-12-25 · 0–0 · Bob's turn to crack",
            "friend: A code that you sent, 2026-12-26 · Classic",
            "friend: Ann vs Bob, 2026-12-25 · 0–0 · Waiting for Bob",
            "nobody: Ann vs Bob, 2026-12-25 · 1–1 · The match is a draw",
        ]
    );
}

#[test]
fn a_match_ends_in_a_trophy_for_whoever_is_there_to_take_it() {
    for (guesses, finales) in [("bbyr", ["drawn"; 3]), ("wwww bbyr", ["trophy", "trophy", "lost"])]
    {
        let mut it = start(Rules::CLASSIC, 2, ["Ann", "Bob"], false);
        for guesses in [guesses, "bbyr"] {
            assert_eq!(it.finale(), None);
            set(&mut it, "bbyr");
            crack(&mut it, guesses);
        }
        let seen_from = |seat| {
            it.seat = seat;
            it.finale().unwrap().key()
        };
        assert_eq!([None, Some(0), Some(1)].map(seen_from), finales);
    }
}

//! Links, saves and the store.

mod support;

use mastermind::{
    Rules,
    game::{Game, Mode, Moment, Settings},
    links::{Link, Route},
    round::{Difficulty, editor::Edit},
    storage::{Replacement, Save, Storage, Trouble, slots},
};
use proptest::prelude::*;
use support::*;

fn game_under_way(rules: Rules, seed: u64) -> Game {
    let rng = &mut rng(seed);
    let mut game =
        Game::random(rules, Difficulty::default(), Moment::new(1_798_000_000_000, -300), rng);
    for _ in 0..seed % 4 {
        let _ = play(&mut game, rules.random_code(rng));
    }
    if !game.is_over() {
        let symbol = rules.symbols().last().unwrap();
        game.editor.apply(Edit::Place(symbol));
        game.editor.apply(Edit::Hold);
        game.notes.cycle(symbol, 1);
        game.notes.cycle_amount(rules, symbol);
    }
    game
}

#[test]
fn each_spelling_of_cheat() {
    for query in ["?cheat", "cheat=", "cheat=1", "cheat=TRUE", "x=1&cheat=Yes", "cheat=%6Fn"] {
        assert_eq!(
            Link::parse(query),
            (Link { cheat: true, ..Link::default() }, vec![]),
            "{query}"
        );
    }
    for query in ["", "cheat=0", "cheat=false", "cheat=No", "cheat=OFF", "cheats", "utm=%"] {
        assert_eq!(Link::parse(query), (Link::default(), vec![]), "{query}");
    }
}

#[test]
fn a_bad_value_is_named_and_gives_the_ordinary_game() {
    for (query, cause) in [
        ("cheat=maybe", "cheat must be on or off, not \"maybe\""),
        ("pegs=9", "pegs must be 2 to 8, not \"9\""),
        ("rules=mega", "rules must be classic, easy, super, bulls or digits, not \"mega\""),
        ("secret=bbyz", "the secret \"bbyz\" is no code"),
    ] {
        let (link, problems) = Link::parse(query);
        assert!(english().say(&problems[0]).contains(cause), "{problems:?}");
        assert_eq!((link.cheat, link.rules, link.secret), (false, None, None));
    }
}

#[test]
fn the_good_values_of_a_link_still_apply() {
    for (query, good, problems) in [
        ("rules=super&pegs=99", "rules=super", 1),
        ("rules=mega&guesses=3&colors=0", "guesses=3", 2),
        ("pegs=9&secret=bbyr", "secret=bbyr", 1),
        ("repeats=no&pegs=7&guesses=3", "pegs=7&guesses=3", 1),
        ("rules=bulls&colors=3", "rules=bulls", 1),
        ("rules=super).", "rules=super", 0),
    ] {
        let (link, found) = Link::parse(query);
        assert_eq!((link, found.len()), (Link::parse(good).0, problems), "{query}");
    }
}

#[test]
fn what_a_chat_app_adds_to_a_link_is_ignored() {
    let token = "18kbp6qrmhtvskd";
    for tail in [".", ")", "%20", ").", "%20and%20good%20luck", "%E3%80%82", "/", "%22"] {
        let route = Route::parse(&format!("#/challenge/{token}{tail}"));
        assert_eq!(route, Ok(Route::Challenge(token.into())), "{tail}");
        assert_eq!(Route::parse(&format!("#/daily{tail}")), Ok(Route::Daily));
    }
}

#[test]
fn leaving_a_links_game_keeps_the_players_own_rules() {
    let mut store = Memory::new().store();
    let (own, next) = (game_under_way(Rules::SUPER, 0), game_under_way(Rules::CLASSIC, 4));
    store.save("play", &own);
    store.save("play:secret=bbyr", &game_under_way(Rules::CLASSIC, 0));
    let moved = store.replace_game(&Link::parse("secret=bbyr").0, &next);
    assert_eq!(moved, Replacement::Moved(Link::parse("rules=classic").0));
    assert_eq!(store.load("play"), Some(own));
}

#[test]
fn links_that_were_only_opened_are_swept_away_the_next_day() {
    let (memory, began) = (Memory::new(), Moment::new(0, 0));
    let mut store = memory.store();
    let opened = Game::random(Rules::SUPER, Difficulty::default(), began, &mut rng(1));
    ["play", "play:rules=super", "challenge:x"].iter().for_each(|slot| store.save(slot, &opened));
    store.save("challenge:y", &game_under_way(Rules::SUPER, 0));
    store.sweep(began);
    assert_eq!(memory.snapshot().len(), 4);
    store.sweep(Moment::new(86_400_000, 0));
    let left: Vec<_> = store.export().into_iter().map(|(slot, _)| slot).collect();
    assert_eq!(left, ["challenge:y", "play"]);
}

#[test]
fn notes_outlast_their_game_but_stay_out_of_its_record() {
    let (mut store, mut game) = (Memory::new().store(), game_under_way(Rules::CLASSIC, 1));
    game.give_up();
    store.save("play", &game);
    assert_eq!(store.load::<Game>("play").unwrap().notes, game.notes);
    assert_ne!(store.history(None)[0].notes, game.notes);
}

#[test]
fn a_secret_alone_gets_its_own_game_and_sets_no_rules_for_other_screens() {
    let (link, _) = Link::parse("secret=bbyr");
    assert_eq!(slots::game(Mode::Play, &link), "play:secret=bbyr");
    assert_eq!(slots::game(Mode::Duel, &link), "duel");
}

#[test]
fn a_new_game_gives_up_the_old_and_never_lands_on_another_in_progress() {
    let link = |query| Link::parse(query).0;
    let (old, next) = (game_under_way(Rules::SUPER, 1), game_under_way(Rules::CLASSIC, 4));
    let mut store = Memory::new().store();
    for (busy, expected) in [
        (None, Replacement::Moved(link(""))),
        (Some("play"), Replacement::Moved(link("rules=classic"))),
        (Some("play:rules=classic"), Replacement::Resumed(link("rules=classic"))),
    ] {
        busy.into_iter().for_each(|slot| store.save(slot, &game_under_way(Rules::CLASSIC, 2)));
        store.save("play:rules=super", &old);
        assert_eq!(store.replace_game(&link("rules=super"), &next), expected);
        assert_eq!(store.load::<Game>("play:rules=super"), None);
    }
    assert_eq!(english().headline(&store.history(None)[0]), "You gave up");
    assert_eq!(store.replace_game(&link(""), &next), Replacement::InPlace);
    assert_eq!((store.load("play"), store.history(None).len()), (Some(next), 2));
}

#[test]
fn an_unreadable_save_is_set_aside_and_reported() {
    for (text, trouble) in [("{oops", Trouble::Damaged), ("shape=new&v=99", Trouble::Newer)] {
        let mut memory = Memory::new();
        memory.set("mastermind:v1:play", text).unwrap();
        let mut store = memory.store();
        assert_eq!(store.load::<Game>("play"), None);
        store.save("play", &game_under_way(Rules::CLASSIC, 1));
        assert_eq!(memory.get("mastermind:v1:aside:1:play").as_deref(), Some(text));
        assert_eq!((store.next_trouble(), store.next_trouble()), (Some(trouble), None));
    }
}

#[test]
fn with_no_room_to_move_it_an_unreadable_save_stays_put() {
    let mut memory = Memory::new();
    let damaged = "x".repeat(500);
    memory.set("mastermind:v1:play", &damaged).unwrap();
    memory.room.replace(600);
    let (mut store, game) = (memory.store(), game_under_way(Rules::CLASSIC, 1));
    assert_eq!(store.load::<Game>("play"), None);
    store.save("play", &game);
    assert_eq!(store.load("play"), Some(game));
    assert_eq!(memory.get("mastermind:v1:play"), Some(damaged));
}

#[test]
fn a_refused_save_is_reported_once_and_written_when_there_is_room() {
    let memory = Memory::new();
    memory.room.replace(0);
    let (mut store, game) = (memory.store(), game_under_way(Rules::CLASSIC, 1));
    store.save("play", &game);
    store.save("play", &game);
    assert_eq!((store.next_trouble(), store.next_trouble()), (Some(Trouble::CannotSave), None));
    memory.room.replace(usize::MAX);
    store.save(slots::SETTINGS, &Settings::default());
    assert_eq!(memory.store().load("play"), Some(game));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_game_survives_saving_and_a_cut_save_is_damaged(rules in any_rules(usize::MAX), seed: u64, cut: prop::sample::Index) {
        let game = game_under_way(rules, seed);
        let text = game.to_text();
        prop_assert_eq!(Game::from_text(&text), Ok(game));
        prop_assert_eq!(Game::from_text(&text[..cut.index(text.len())]), Err(Trouble::Damaged));
    }

    #[test]
    fn a_garbled_save_is_refused_or_whole(rules in any_rules(usize::MAX), seed: u64, at: prop::sample::Index, junk in "[-&=,.*_%0-9a-zé]{0,3}") {
        let mut text = game_under_way(rules, seed).to_text();
        let at = at.index(text.len());
        text.replace_range(at..=at, &junk);
        if let Ok(game) = Game::from_text(&text) {
            prop_assert_eq!(Game::from_text(&game.to_text()).map(|again| again.to_text()), Ok(game.to_text()));
        }
    }

    #[test]
    fn any_query_gives_a_link_that_can_be_written_back(query in "((rules|pegs|colors|repeats|clues|secret|cheat|lang)=(super|digits|no|places|bbyr|[0-9]{1,4}|%.{0,2}|.{0,3})&){0,4}") {
        let link = Link::parse(&query).0;
        prop_assert_eq!(Link::parse(&link.query().to_string()), (link, vec![]));
    }
}

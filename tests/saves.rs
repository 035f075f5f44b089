//! Links, saves and the store.

mod support;

use std::{cell::RefCell, collections::BTreeSet, rc::Rc};

use mastermind::{
    Rules,
    game::{Challenge, ChallengeRound, Moment, Playable, Settings, Solo},
    links::{Link, Route, find_link},
    round::{Difficulty, editor::Edit},
    storage::{
        Save, Storage, Trouble, Watcher,
        changes::{self, Replacement, replace_game},
        lookups, slots,
    },
};
use proptest::prelude::*;
use support::*;

fn game_under_way(rules: Rules, seed: u64) -> Solo {
    let rng = &mut rng(seed);
    let mut game =
        Solo::random(rules, Difficulty::default(), Moment::new(1_798_000_000_000, -300), rng);
    for _ in 0..seed % 4 {
        let _ = play(&mut game, rules.random_code(rng));
    }
    if !game.is_over() {
        let symbol = rules.symbols().last().unwrap();
        game.desk_mut().editor.apply(Edit::Place(symbol));
        game.desk_mut().editor.apply(Edit::Hold);
        game.desk_mut().notes.cycle(symbol, 1);
        game.desk_mut().notes.cycle_amount(rules, symbol);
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
        ("rules=mega", "rules must be classic, easy, super, bulls, digits or lock, not \"mega\""),
        ("rules=%ff%", "rules must be"),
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
fn a_link_is_found_in_the_text_around_it() {
    let find = |text: &str| {
        let (query, route) = find_link(text, "https://host.example/game/")?;
        Some(format!("{}{route}", Link::parse(&query.to_string()).0.query()))
    };
    for (text, found) in [
        (
            "Can you?\nhttps://host.example/game/#/challenge/18KBP6QRMHTVSKD.",
            "#/challenge/18kbp6qrmhtvskd",
        ),
        ("どうぞhttps://host.example/game/#/daily/2026-12-25/4-a。", "#/daily/2026-12-25/4-a"),
        ("#1 <https://mirror.example/?rules=super#/duel>", "rules=super#/duel"),
        ("see https://other.example/ or (host.example/game/?secret=bbyr)", "secret=bbyr#/play"),
        ("[this](https://host.example/game/#/play?rules=super)", "rules=super#/play"),
        ("Mastermind Classic: 1/10\n⚫⚫⚫⚫\nhttps://host.example/game/", "#/play"),
    ] {
        assert_eq!(find(text).as_deref(), Some(found), "{text}");
    }
    assert_eq!(["", "hello #play", "https://other.example/#/about"].map(find), [None, None, None]);
}

#[test]
fn leaving_a_links_game_keeps_the_players_own_rules() {
    let mut store = Memory::new().store();
    let (own, next) = (game_under_way(Rules::SUPER, 0), game_under_way(Rules::CLASSIC, 4));
    store.put(&play_slot(""), &own);
    store.put(&play_slot("secret=bbyr"), &game_under_way(Rules::CLASSIC, 0));
    let moved = replace_game(&mut store, slots::play, &link("secret=bbyr"), &next);
    assert_eq!(moved, Replacement::Moved(Link::parse("rules=classic").0));
    assert_eq!(store.get(&play_slot("")), Some(own));
}

#[test]
fn links_that_were_only_opened_are_swept_away_the_next_day() {
    let (memory, began) = (Memory::new(), Moment::new(0, 0));
    let mut store = memory.store();
    let opened = Solo::random(Rules::SUPER, Difficulty::default(), began, &mut rng(1));
    ["", "rules=super"].iter().for_each(|query| store.put(&play_slot(query), &opened));
    store.put(&play_slot("pegs=5"), &game_under_way(Rules::SUPER, 0));
    let [untouched, handed_over] =
        ["18kbp6qrmhtvskd", "1cwm8r73cr00amq"].map(|it| Challenge::from_token(it).unwrap());
    store.put(&slots::challenge(untouched), &untouched.start(began));
    changes::hand_over(&mut store, handed_over, began);
    let mut sweep = |now| {
        changes::sweep::<Solo>(&mut store, now);
        changes::sweep::<ChallengeRound>(&mut store, now);
    };
    sweep(began);
    assert_eq!(memory.snapshot().len(), 5);
    sweep(Moment::new(86_400_000, 0));
    let left: Vec<_> = store.export().into_iter().map(|(slot, _)| slot).collect();
    assert_eq!(left, ["challenge:1f21qcp05fz5fxk", "play", "play:rules=classic&pegs=5"]);
}

#[test]
fn notes_outlast_their_game_but_stay_out_of_its_record() {
    let (mut store, mut game) = (Memory::new().store(), game_under_way(Rules::CLASSIC, 1));
    game.give_up();
    store.put(&play_slot(""), &game);
    assert_eq!(store.get(&play_slot("")).unwrap().desk().notes, game.desk().notes);
    assert_ne!(history(&store)[0].desk().notes, game.desk().notes);
}

#[test]
fn a_secret_alone_gets_its_own_game_and_sets_no_rules_for_other_screens() {
    let (link, _) = Link::parse("secret=bbyr");
    assert_eq!(slots::play(&link).name(), "play:secret=bbyr");
    assert_eq!(slots::duel(&link).name(), "duel");
}

#[test]
fn a_new_game_gives_up_the_old_and_never_lands_on_another_in_progress() {
    let (old, next) = (game_under_way(Rules::SUPER, 1), game_under_way(Rules::CLASSIC, 4));
    let mut store = Memory::new().store();
    for (busy, expected) in [
        (None, Replacement::Moved(link(""))),
        (Some(""), Replacement::Moved(link("rules=classic"))),
        (Some("rules=classic"), Replacement::Resumed(link("rules=classic"))),
    ] {
        busy.into_iter()
            .for_each(|query| store.put(&play_slot(query), &game_under_way(Rules::CLASSIC, 2)));
        store.put(&play_slot("rules=super"), &old);
        assert_eq!(replace_game(&mut store, slots::play, &link("rules=super"), &next), expected);
        assert_eq!(store.get(&play_slot("rules=super")), None);
    }
    assert_eq!(english().headline(&*history(&store)[0]), "You gave up");
    assert_eq!(replace_game(&mut store, slots::play, &link(""), &next), Replacement::InPlace);
    assert_eq!((store.get(&play_slot("")), history(&store).len()), (Some(next), 2));
}

#[test]
fn a_harder_game_never_brings_back_an_easier_one() {
    let (mut store, hard) = (Memory::new().store(), Difficulty { hard: true, devious: false });
    ["", "rules=classic"]
        .iter()
        .for_each(|it| store.put(&play_slot(it), &game_under_way(Rules::CLASSIC, 1)));
    let next = Solo::random(Rules::CLASSIC, hard, at(0, 9, 0), &mut rng(1));
    let moved = replace_game(&mut store, slots::play, &link("rules=easy"), &next);
    assert_eq!(moved, Replacement::Moved(link("rules=classic&game=2")));
    assert_eq!(store.get(&play_slot("rules=classic&game=2")), Some(next));
    assert_eq!(lookups::unfinished(&store, |_| true).len(), 2);
}

#[test]
fn trying_easy_leaves_the_players_own_game_within_reach() {
    let (mut store, easy) = (Memory::new().store(), game_under_way(Rules::EASY, 0));
    assert_eq!(changes::try_easy(&mut store, &link(""), &easy), link(""));
    store.put(&play_slot(""), &game_under_way(Rules::CLASSIC, 1));
    let away = changes::try_easy(&mut store, &link(""), &easy);
    assert!(
        away == link("rules=easy")
            && lookups::hides_own_game(&store, &away, slots::play, Solo::is_under_way)
    );
    assert_eq!(lookups::play_link(&store, &away), link(""));
    store.put(&slots::play(&away), &game_under_way(Rules::EASY, 1));
    assert_eq!(lookups::play_link(&store, &away), away);
    let links: Vec<_> =
        lookups::unfinished(&store, |_| true).into_iter().map(|it| it.link).collect();
    assert_eq!(links, [link(""), away]);
}

#[test]
fn an_unreadable_save_is_set_aside_and_reported() {
    for (text, trouble, cause) in [
        ("{oops", Trouble::Damaged, "damaged"),
        ("shape=new&v=99", Trouble::Newer, "newer version"),
    ] {
        let mut memory = Memory::new();
        memory.set("mastermind:v1:play", text).unwrap();
        let (mut store, before) = (memory.store(), memory.snapshot());
        assert_eq!((store.get(&play_slot("")), memory.snapshot()), (None, before));
        assert_eq!(store.claim(&play_slot("")), None);
        store.put(&play_slot(""), &game_under_way(Rules::CLASSIC, 1));
        assert_eq!(memory.get("mastermind:v1:aside:1:play").as_deref(), Some(text));
        assert_eq!((store.next_trouble(), store.next_trouble()), (Some(trouble), None));
        assert!(english().say(&trouble).contains(cause));
    }
}

#[test]
fn with_no_room_to_move_it_an_unreadable_save_stays_put() {
    let mut memory = Memory::new();
    let damaged = "x".repeat(500);
    memory.set("mastermind:v1:play", &damaged).unwrap();
    memory.room.replace(600);
    let (mut store, game) = (memory.store(), game_under_way(Rules::CLASSIC, 1));
    assert_eq!(store.claim(&play_slot("")), None);
    store.put(&play_slot(""), &game);
    assert_eq!(store.get(&play_slot("")), Some(game));
    assert_eq!(memory.get("mastermind:v1:play"), Some(damaged));
}

#[test]
fn a_refused_save_is_reported_once_and_written_when_there_is_room() {
    let memory = Memory::new();
    memory.room.replace(0);
    let (mut store, game) = (memory.store(), game_under_way(Rules::CLASSIC, 1));
    store.put(&play_slot(""), &game);
    store.put(&play_slot(""), &game);
    assert_eq!((store.next_trouble(), store.next_trouble()), (Some(Trouble::CannotSave), None));
    memory.room.replace(usize::MAX);
    store.put(&slots::settings(), &Settings::default());
    assert_eq!(memory.store().get(&play_slot("")), Some(game));
}

#[test]
fn a_slot_takes_no_game_of_another_kind() {
    let mut memory = Memory::new();
    memory.set("mastermind:v1:daily", &game_under_way(Rules::CLASSIC, 1).to_text()).unwrap();
    let mut store = memory.store();
    assert_eq!(
        (store.claim(&slots::daily()), store.next_trouble()),
        (None, Some(Trouble::Damaged))
    );
}

#[derive(Clone, Default)]
struct Log(Rc<RefCell<BTreeSet<String>>>);

impl Watcher for Log {
    fn read(&self, family: &str) {
        self.0.borrow_mut().insert(format!("read {family}"));
    }

    fn changed(&self, family: &str) {
        self.0.borrow_mut().insert(format!("changed {family}"));
    }

    fn all_changed(&self) {
        self.0.borrow_mut().insert("changed all".into());
    }
}

#[test]
fn a_watcher_hears_of_every_reading_and_change_even_where_nothing_can_be_saved() {
    for room in [usize::MAX, 0] {
        let (memory, log) = (Memory::new(), Log::default());
        memory.room.replace(room);
        let mut store = memory.store().watched_by(Box::new(log.clone()));
        let heard = || Vec::from_iter(log.0.take()).join(", ");
        let mut game = game_under_way(Rules::CLASSIC, 1);
        store.put(&play_slot(""), &game);
        assert_eq!(heard(), "changed play", "a move disturbs no reader of the history");
        game.give_up();
        store.put(&play_slot("rules=classic"), &game);
        assert_eq!(heard(), "changed game:, changed play:, read game:");
        assert!(store.all(&slots::DAILY_RECORDS).is_empty() && store.has(&play_slot("")));
        assert_eq!(heard(), "read game:, read play");
        ["mastermind:v1:sheet:7", "neighbor"]
            .into_iter()
            .for_each(|key| _ = store.yield_key(Some(key)));
        assert_eq!(heard(), "changed sheet:");
        store.erase();
        assert_eq!(heard(), "changed all");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_game_survives_saving_and_a_cut_save_is_damaged(rules in any_rules(usize::MAX), seed: u64, cut: prop::sample::Index) {
        let game = game_under_way(rules, seed);
        let text = game.to_text();
        prop_assert_eq!(Solo::from_text(&text), Ok(game));
        prop_assert_eq!(Solo::from_text(&text[..cut.index(text.len())]), Err(Trouble::Damaged));
    }

    #[test]
    fn a_garbled_save_is_refused_or_whole(rules in any_rules(usize::MAX), seed: u64, at: prop::sample::Index, junk in "[-&=,.*_%0-9a-zé]{0,3}") {
        let mut text = game_under_way(rules, seed).to_text();
        let at = at.index(text.len());
        text.replace_range(at..=at, &junk);
        if let Ok(game) = Solo::from_text(&text) {
            prop_assert_eq!(Solo::from_text(&game.to_text()).map(|again| again.to_text()), Ok(game.to_text()));
        }
    }

    #[test]
    fn any_query_gives_a_link_that_can_be_written_back(query in "((rules|pegs|colors|repeats|clues|secret|cheat|lang)=(super|digits|no|places|bbyr|[0-9]{1,4}|%.{0,2}|.{0,3})&){0,4}") {
        let link = Link::parse(&query).0;
        prop_assert_eq!(Link::parse(&link.query().to_string()), (link, vec![]));
    }
}

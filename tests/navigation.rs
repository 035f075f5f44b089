//! The way around the game: where each screen belongs, and what carries over from Play.

mod support;

use mastermind::{
    Rules,
    game::{Attempt, Playable, Solo},
    links::Route,
    puzzle::{Grade, Order, Size},
    round::{Difficulty, editor::Edit},
    storage::{Store, changes, lookups, slots},
};
use support::*;

#[test]
fn every_screen_belongs_to_a_tab_or_the_menu_and_leads_back() {
    for (address, parent, tab) in [
        ("play", None, Some("play")),
        ("duel", Some("play"), Some("play")),
        ("solver", Some("play"), Some("play")),
        ("stats", Some("play"), None),
        ("daily", None, Some("daily")),
        ("daily/2026-12-25/4", Some("daily"), Some("daily")),
        ("learn", None, Some("learn")),
        ("learn/compare", Some("learn"), Some("learn")),
        ("practice", Some("learn"), Some("learn")),
        ("puzzles", Some("learn"), Some("learn")),
        ("puzzle/today", Some("learn"), Some("learn")),
        ("worksheet/abc/print", Some("learn"), Some("learn")),
        ("worksheet/abc/3", Some("worksheet/abc"), Some("learn")),
        ("friends", None, Some("friends")),
        ("match", Some("friends"), Some("friends")),
        ("match/no7", Some("friends"), Some("friends")),
        ("set", Some("friends"), Some("friends")),
        ("challenge/abc", Some("friends"), Some("friends")),
    ] {
        let route = |address: &str| Route::parse(address).unwrap();
        let here = route(address);
        assert_eq!(here.to_string(), format!("#/{address}"));
        assert_eq!((here.parent(), here.tab()), (parent.map(route), tab.map(route)), "{address}");
        assert_eq!(Route::TABS.contains(&here), parent.is_none(), "{address}");
    }
}

fn choose_in_play(store: &mut Store, rules: Rules) {
    let game = Solo::random(rules, Difficulty::default(), at(0, 9, 0), &mut rng(1));
    store.put(&play_slot(""), &game);
}

fn take_puzzle(store: &mut Store, size: Size) {
    let puzzle = answer(&Order { rules: size.rules(), grade: Grade::Easy, seed: 1 }).unwrap();
    changes::replace_puzzle(store, puzzle, at(0, 9, 0));
}

/// Opens Puzzles as its screen does, and returns the size of what is then on the board.
fn open_puzzles(store: &mut Store) -> Option<Size> {
    let size = changes::follow_play(store, &link(""));
    if !store.has(&slots::puzzle()) {
        take_puzzle(store, size);
    }
    Size::of(store.get(&slots::puzzle())?.rules())
}

#[test]
fn the_rules_of_play_carry_over_unless_a_link_names_others() {
    let mut store = Memory::new().store();
    assert_eq!(lookups::chosen_rules(&store, &link("")), Rules::CLASSIC);
    choose_in_play(&mut store, Rules::EASY);
    assert_eq!(lookups::chosen_rules(&store, &link("lang=de")), Rules::EASY);
    assert_eq!(lookups::chosen_rules(&store, &link("rules=super")), Rules::SUPER);
}

#[test]
fn puzzles_follow_each_change_in_play_once() {
    let mut store = Memory::new().store();
    assert_eq!(open_puzzles(&mut store), Some(Size::Classic));
    assert!(!store.has(&slots::settings()));
    choose_in_play(&mut store, Rules::EASY);
    assert_eq!(open_puzzles(&mut store), Some(Size::Easy));
    take_puzzle(&mut store, Size::Lock);
    assert_eq!(open_puzzles(&mut store), Some(Size::Lock));
    choose_in_play(&mut store, Rules::CLASSIC);
    assert_eq!(open_puzzles(&mut store), Some(Size::Classic));
}

#[test]
fn a_puzzle_under_way_is_finished_before_puzzles_follow() {
    let mut store = Memory::new().store();
    open_puzzles(&mut store);
    store.update(&slots::puzzle(), |it| drop(it.desk_mut().editor.apply(Edit::Key('b'))));
    choose_in_play(&mut store, Rules::EASY);
    assert_eq!(open_puzzles(&mut store), Some(Size::Classic));
    store.update(&slots::puzzle(), Attempt::give_up);
    assert_eq!(open_puzzles(&mut store), Some(Size::Easy));
    assert_eq!(history(&store).len(), 1);
}

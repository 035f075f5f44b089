//! The daily code, its streak, past dates and the calendar.

mod support;

use std::collections::HashSet;

use chrono::NaiveDate;
use mastermind::{
    Code,
    game::{Cracking, Daily, DayMark, Moment, Playable, Statistics, daily_code},
    links::Route,
    round::editor::Edit,
    storage::{Save, Store, changes, lookups, slots},
};
use support::*;

fn today(store: &mut Store, now: Moment) -> Daily {
    changes::turn_to_today(store, now);
    store.get(&slots::daily()).unwrap()
}

/// As its screen opens it.
fn past(store: &mut Store, day: NaiveDate, now: Moment) -> Daily {
    changes::turn_to_today(store, now);
    store.get(&slots::past_daily(day)).unwrap_or_else(|| Daily::new(day, now).or_recorded(store))
}

fn play_daily(store: &mut Store, now: Moment, wins: bool) {
    let mut game = today(store, now);
    let secret = game.secret();
    if wins {
        drop(play(&mut game, secret))
    } else {
        game.give_up()
    }
    store.put(&slots::daily(), &game);
}

fn streak(store: &mut Store, now: Moment) -> usize {
    Statistics::of(&history(store), &lookups::unfinished_dailies(store), now).streaks.current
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
    assert_eq!((streak(store, at(4, 10, 11)), history(store).len()), (0, 5));
}

fn win_past(store: &mut Store, days: i32, now: Moment) -> Daily {
    let day = at(days, 12, 0).day();
    let mut game = past(store, day, now);
    play(&mut game, daily_code(day)).unwrap();
    store.put(&slots::past_daily(day), &game);
    game
}

#[test]
fn a_past_date_has_its_old_code_and_mends_no_streak() {
    let (store, now) = (&mut Memory::new().store(), at(3, 9, 0));
    play_daily(store, at(-1, 9, 0), false);
    play_daily(store, at(0, 9, 0), true);
    play_daily(store, now, true);
    assert!(win_past(store, 2, now).is_late());
    assert_eq!(streak(store, now), 1);
    assert!(past(store, at(0, 0, 0).day(), now).is_won(), "a date has one attempt");

    let month = DayMark::month(now.day(), &lookups::begun_dailies(store), now.day());
    let marks: Vec<_> = month[22..29].iter().map(|(_, mark)| mark.key()).collect();
    assert_eq!(
        (month.len(), marks.join(" ")),
        (31, "open lost won missed won-late won future".into())
    );
}

#[test]
fn an_unfinished_game_waits_beside_todays_and_keeps_its_date() {
    let (store, now) = (&mut Memory::new().store(), at(1, 9, 0));
    let mut old = today(store, at(0, 23, 0));
    play(&mut old, daily_code(now.day())).unwrap();
    store.put(&slots::daily(), &old);
    assert!(today(store, now).is_unplayed());
    assert_eq!(lookups::unfinished_dailies(store), [old.clone()]);
    // A clock that is set back finds it, and shelves it again.
    assert_eq!(today(store, at(0, 23, 0)), old);
    play_daily(store, now, true);
    assert_eq!(win_past(store, 0, now).rows().len(), 2);
    assert_eq!((streak(store, now), lookups::unfinished_dailies(store).len()), (2, 0));
}

#[test]
fn at_midnight_only_a_game_with_no_guess_gives_way_and_its_pegs_stay() {
    let (store, [evening, morning]) = (&mut Memory::new().store(), [at(0, 23, 0), at(1, 0, 0)]);
    let mut game = today(store, evening);
    game.desk_mut().editor.apply(Edit::Key('r'));
    store.put(&slots::daily(), &game);
    assert_eq!([evening, morning].map(|now| game.gives_way(now)), [false, true]);
    let next = today(store, morning);
    assert_eq!((next.day(), next.desk().editor), (morning.day(), game.desk().editor));
    assert_eq!(lookups::unfinished_dailies(store), []);

    play(&mut game, daily_code(morning.day())).unwrap();
    assert!(!game.gives_way(morning));
}

#[test]
fn a_date_in_a_link_may_lack_its_zeros() {
    assert_eq!(Route::parse("#/daily/2027-1-5"), Route::parse("#/daily/2027-01-05"));
    assert_eq!(Route::parse("#/daily/2027-1-5").unwrap().to_string(), "#/daily/2027-01-05");
}

#[test]
fn a_dare_leads_to_the_daily_and_holds_no_code() {
    let mut game = Daily::new(at(0, 9, 0).day(), at(0, 9, 0));
    take_hint(&mut game);
    play(&mut game, daily_code(at(0, 9, 0).day())).unwrap();
    assert_eq!(
        english().shared_daily(&game, "site/"),
        format!(
            "Mastermind Daily 2026-12-25. My score: 1 guess, with hints. Can you beat that?\nsite/#/daily/2026-12-25/1h-{:x}",
            game.solo().claim().by.0
        )
    );
    assert_eq!(
        Route::parse("#/daily/2026-12-25/1h."),
        Ok(Route::DailyOf(game.day(), "1h".parse().ok()))
    );
    for bad in ["2026-02-30", "2026-12", "99999-01-01", "+99999-01-01", "-2026-01-01", "tomorrow"] {
        assert!(Route::parse(&format!("#/daily/{bad}")).is_err());
    }
}

#[test]
fn a_friends_score_is_kept_and_the_players_own_is_no_tie() {
    let now = at(0, 9, 0);
    let [mut own, theirs] = [1, 2].map(|seed| {
        let mut game = Daily::new(now.day(), now);
        (&mut game as &mut dyn Playable)
            .make_move(now, &mut rng(seed), |it| play(it, daily_code(now.day())).unwrap());
        game
    });
    own.hear(own.solo().claim());
    assert_eq!(own.to_beat(), None);
    own.hear(theirs.solo().claim());
    assert_eq!(Daily::from_text(&own.to_text()).unwrap().to_beat(), Some(theirs.solo().claim()));
}

#[test]
fn a_game_carried_past_midnight_keeps_the_streak_until_a_day_is_missed() {
    let store = &mut Memory::new().store();
    (0..2).for_each(|day| play_daily(store, at(day, 9, 0), true));
    let mut game = today(store, at(2, 23, 0));
    play(&mut game, daily_code(at(0, 0, 0).day())).unwrap();
    store.put(&slots::daily(), &game);
    assert_eq!([at(2, 23, 0), at(3, 0, 0), at(4, 0, 0)].map(|now| streak(store, now)), [2, 2, 0]);
    win_past(store, 2, at(3, 1, 0));
    assert_eq!(streak(store, at(3, 1, 0)), 3);
}

#[test]
fn a_game_is_dated_by_its_first_move() {
    let game: &mut dyn Playable = &mut link("").first_game(at(0, 9, 0), &mut rng(1));
    game.make_move(at(1, 9, 0), &mut rng(1), |it| drop(it.desk_mut().editor.apply(Edit::Key('b'))));
    for now in [at(3, 9, 0), at(4, 9, 0)] {
        game.make_move(now, &mut rng(1), |it| play(it, daily_code(now.day())).unwrap());
    }
    assert_eq!(game.day(), at(3, 9, 0).day());
}

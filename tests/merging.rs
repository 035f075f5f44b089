//! Importing into a browser that has games of its own: nothing is lost without a word.

mod support;

use mastermind::{
    Rules,
    game::{Challenge, Cracking, Daily, Game, Moment, Playable, Signature, daily_code},
    storage::{Import, ImportReport, Item, Recorded, Save, Store, changes, lookups, slots},
};
use proptest::prelude::*;
use support::*;

fn import(here: &mut Store, there: &Store) -> ImportReport {
    Import::new(there.export()).step(here, usize::MAX).unwrap().unwrap()
}

fn challenge(origin: u16) -> Challenge {
    Challenge::new(Rules::CLASSIC, false, daily_code(at(9, 0, 0).day()), Signature(origin))
}

/// Guesses once: the secret, or else one of two wrong codes.
fn guess(game: &mut dyn Playable, choice: u8, now: Moment) {
    let wrong = Rules::CLASSIC.codes().filter(|&it| it != game.secret()).nth(choice.into());
    let code = wrong.filter(|_| choice < 2).unwrap_or(game.secret());
    game.make_move(now, &mut rng(now.millis() as u64), |it| drop(play(it, code)));
}

fn play_daily(store: &mut Store, day: i32, choice: u8, now: Moment) {
    changes::turn_to_today(store, now);
    let day = at(day, 9, 0).day().min(now.day());
    let slot = if day == now.day() { slots::daily() } else { slots::past_daily(day) };
    let mut game = store.get(&slot).unwrap_or(Daily::new(day, now).or_recorded(store));
    guess(&mut game, choice, now);
    store.put(&slot, &game);
}

fn hear_reply(store: &mut Store, origin: u16, reply: &str, now: Moment) {
    changes::note_sent(store, challenge(origin), None, now);
    let link = Challenge { to_beat: reply.parse().ok(), is_reply: true, ..challenge(origin) };
    changes::open_challenge(store, link, now);
}

/// What a player does, which of two games it is about, and how it goes.
type Deed = (u8, u8, u8);

fn live(store: &mut Store, deeds: &[Deed], hour: i64) {
    for (index, &(what, which, choice)) in deeds.iter().enumerate() {
        let now = at(index as i32 / 3, hour, 0);
        match what {
            0 | 1 => play_daily(store, which.into(), choice, now),
            2 => hear_reply(store, 1 + u16::from(which), &format!("4-{choice}"), now),
            3 => {
                let link = challenge(10 + u16::from(which));
                let slot = changes::open_challenge(store, link, now);
                let mut game = store.get(&slot).unwrap_or(link.start(now));
                guess(&mut game, choice, now);
                store.put(&slot, &game);
            }
            _ => {
                let kept = store.get(&play_slot("")).filter(|it| !it.is_over());
                let mut game = kept
                    .unwrap_or(link("").first_game(now, &mut rng(index as u64 + 99 * hour as u64)));
                guess(&mut game, choice, now);
                store.put(&play_slot(""), &game);
            }
        }
    }
}

fn games(store: &Store) -> Vec<Game> {
    let all = store.export().into_iter().filter_map(|(_, text)| Game::from_text(&text).ok());
    all.filter(|it| !it.is_unplayed()).collect()
}

fn replies(store: &Store) -> Vec<String> {
    let of = |it: mastermind::game::Sent| {
        it.replies.into_iter().map(move |reply| format!("{} {reply}", it.challenge.token()))
    };
    lookups::sent_challenges(store).into_iter().flat_map(of).collect()
}

#[test]
fn a_reply_and_a_daily_on_its_date_and_another_dates_game_all_come_in() {
    let [here, there] = &mut [Memory::new().store(), Memory::new().store()];
    play_daily(there, 0, 2, at(0, 9, 0));
    play_daily(there, 1, 0, at(1, 9, 0));
    hear_reply(there, 1, "3-a", at(1, 9, 0));
    play_daily(here, 0, 2, at(2, 9, 0));
    play_daily(here, 2, 0, at(2, 9, 0));
    hear_reply(here, 1, "5-b", at(2, 9, 0));
    assert_eq!(
        english().say(&import(here, there)),
        "Imported 0 new games. A Daily played on its date has replaced the late game here. \
         Also added: the Daily in progress and replies from friends."
    );
    assert!(!here.get(&slots::past_daily(at(0, 9, 0).day())).unwrap().is_late());
    assert_eq!((lookups::unfinished_dailies(here).len(), replies(here).len()), (2, 2));
}

#[test]
fn a_second_result_or_score_to_beat_is_left_out_with_a_word() {
    let [here, there] = &mut [Memory::new().store(), Memory::new().store()];
    play_daily(here, 0, 2, at(0, 9, 0));
    [0, 2].into_iter().for_each(|choice| play_daily(there, 0, choice, at(0, 10, 0)));
    there.update(&slots::daily(), |it| it.hear("3-a".parse().unwrap()));
    let report = import(here, there);
    assert_eq!((report.other_results, report.left_out), (1, vec![Item::ScoreToBeat]));
    assert_eq!(here.get(&slots::daily()).unwrap().solo().rows().len(), 1);
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    prop::collection::vec((0..5u8, 0..2u8, 0..3u8), 0..9)
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn in_either_order_nothing_is_lost_without_a_word(shared in deeds(), own in [deeds(), deeds()]) {
        for order in [[0, 1], [1, 0]] {
            let [mut here, there] = order.map(|device| {
                let mut store = Memory::new().store();
                live(&mut store, &shared[..shared.len().min(3)], 8);
                live(&mut store, &own[device], 9 + device as i64);
                store
            });
            let (ours, own_replies) = (games(&here), replies(&here));
            let report = import(&mut here, &there);
            let after = games(&here);
            let is_kept = |game: &Game| after.iter().any(|it| {
                it.id() == game.id() && it.rows().starts_with(game.rows()) && (it.is_over() || !game.is_over())
            });
            for lost in games(&there).iter().filter(|it| !is_kept(it)) {
                let is_told = if lost.is_over() { report.other_results > 0 } else { report.left_out.contains(&Item::Game(lost.key())) };
                prop_assert!(is_told, "{} in {:?}", lost.to_text(), report);
            }
            for lost in ours.iter().filter(|it| !is_kept(it)) {
                let is_told = if lost.is_over() { report.timely_dailies > 0 } else { report.ended.contains(&Item::Game(lost.key())) };
                prop_assert!(is_told, "{} in {:?}", lost.to_text(), report);
            }
            prop_assert!([own_replies, replies(&there)].concat().iter().all(|it| replies(&here).contains(it)));

            let merged = here.export();
            import(&mut here, &there);
            prop_assert_eq!(here.export(), merged, "importing again changes nothing");
        }
    }
}

//! Readings that take more than one slot. None of them writes.

use std::cmp::Reverse;

use super::{Recorded, Slot, Store, slots};
use crate::game::{Challenge, Daily, Kind, Match, Playable, Sent};

/// The slot that holds a game, whichever link it was begun from. Of several, the one furthest on.
pub fn home_of<G: Kind + Recorded>(store: &Store, game: &G) -> Option<Slot<G>> {
    let (id, slots) = (game.id(), store.live_games::<G>(|kind, _| kind == G::KEY));
    let homes = slots.into_iter().filter_map(|slot| {
        let held = store.get(&slot).filter(|it| it.id() == id)?;
        Some(((held.is_under_way(), held.rows().len()), slot))
    });
    homes.max_by_key(|(progress, _)| *progress).map(|(_, slot)| slot)
}

/// The daily games that are under way, the earliest first.
pub fn unfinished_dailies(store: &Store) -> Vec<Daily> {
    let mut games = store.all(&slots::PAST_DAILIES);
    games.extend(store.get(&slots::daily()));
    games.retain(|game| game.is_under_way() && !store.has(&slots::record(game)));
    games.sort_unstable_by_key(Daily::day);
    games
}

/// Every daily game that was begun.
pub fn begun_dailies(store: &Store) -> Vec<Daily> {
    [store.all(&slots::DAILY_RECORDS), unfinished_dailies(store)].concat()
}

/// What was sent, if a link is a reply to a code that began here, or else is that code's own link
/// and has no game here.
pub fn own_challenge(store: &Store, link: Challenge) -> Option<Sent> {
    let is_handed_over = !link.is_reply && store.has(&slots::challenge(link));
    store.get(&slots::sent(link)).filter(|sent| sent.is_origin_of(link) && !is_handed_over)
}

/// The latest first.
pub fn sent_challenges(store: &Store) -> Vec<Sent> {
    let mut all = store.all(&slots::SENT);
    all.sort_by_key(|sent| Reverse(sent.when.millis()));
    all
}

/// The latest first.
pub fn matches(store: &Store) -> Vec<Match> {
    let mut all = store.all(&slots::MATCHES);
    all.sort_by_key(|it| Reverse(it.began.millis()));
    all
}

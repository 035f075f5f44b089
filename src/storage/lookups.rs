//! Readings that take more than one slot. None of them writes.

use std::cmp::Reverse;

use super::{Save, Store, slots};
use crate::game::{Challenge, ChallengeRound, Daily, Match, Moment, Playable, Sent};

/// The daily games that wait under their dates, the earliest first.
pub fn unfinished_dailies(store: &Store) -> Vec<Daily> {
    let mut games = store.all(&slots::PAST_DAILIES);
    games.retain(|game| game.is_under_way() && !store.has(&slots::record(game)));
    games.sort_unstable_by_key(Daily::day);
    games
}

/// Every daily game that was begun.
pub fn begun_dailies(store: &Store) -> Vec<Daily> {
    let shown = store.get(&slots::daily()).filter(Daily::is_under_way);
    store
        .all(&slots::DAILY_RECORDS)
        .into_iter()
        .chain(unfinished_dailies(store))
        .chain(shown)
        .collect()
}

/// A challenge's first game: as it ended, if its code came in another link too, or else unplayed.
pub fn challenge_round(store: &Store, challenge: Challenge, now: Moment) -> ChallengeRound {
    challenge.start(now).or_recorded(store).answering(challenge)
}

/// What was sent, if a link is the player's own or a reply to it, and has no game here.
pub fn own_challenge(store: &Store, link: Challenge) -> Option<Sent> {
    store.get(&slots::sent(link)).filter(|_| !store.has(&slots::challenge(link)))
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

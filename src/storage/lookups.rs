//! Readings that take more than one slot. None of them writes.

use std::cmp::Reverse;

use super::{Recorded, Save, Slot, Store, slots};
use crate::{
    game::{
        Attainment, Attempt, Challenge, ChallengeRound, Daily, Exchange, Game, Kind, Match, Moment,
        Playable, Report, Sent, Solo,
    },
    links::{Link, Route},
    puzzle::{Puzzle, Worksheet},
    rules::Rules,
};

/// The slot that holds a game, whichever link it was begun from. Of several, the one furthest on.
pub fn home_of<G: Kind + Recorded>(store: &Store, game: &G) -> Option<Slot<G>> {
    let (id, slots) = (game.id(), store.live_games::<G>(|kind, _| kind == G::KEY));
    let homes = slots.into_iter().filter_map(|slot| {
        let held = store.get(&slot).filter(|it| it.id() == id)?;
        Some(((held.is_under_way(), held.rows().len()), slot))
    });
    homes.max_by_key(|(progress, _)| *progress).map(|(_, slot)| slot)
}

/// Whether the player has finished a game, begun a match or done an exercise or a task.
pub fn has_something_to_lose(store: &Store) -> bool {
    store.has(&slots::course())
        || !store.slots(&slots::ANSWERS).is_empty()
        || !store.slots(&slots::RECORDS).is_empty()
        || !store.slots(&slots::MATCHES).is_empty()
}

/// The one slot of a puzzle: the player's own if it is there, and else its link's.
pub fn puzzle_slot(store: &Store, puzzle: &Puzzle) -> Slot<Attempt> {
    let linked = slots::linked_puzzle(puzzle);
    let is_own = store.get(&slots::puzzle()).is_some_and(|it| it.puzzle() == puzzle);
    let is_begun_apart = store.get(&linked).is_some_and(|it| it.is_under_way());
    if is_own && !is_begun_apart { slots::puzzle() } else { linked }
}

/// The player's work on a puzzle, wherever that is kept.
pub fn puzzle_attempt(store: &Store, puzzle: &Puzzle) -> Option<Attempt> {
    Some(store.get(&puzzle_slot(store, puzzle))?.or_recorded(store))
}

/// A worksheet has no save of its own: its puzzles are kept like any others.
pub fn report(store: &Store, worksheet: &Worksheet, now: Moment) -> Report {
    let unopened = |puzzle: &Puzzle| Attempt::new(puzzle.clone(), now).or_recorded(store);
    let attempts = worksheet
        .puzzles()
        .iter()
        .map(|it| puzzle_attempt(store, it).unwrap_or_else(|| unopened(it)));
    Report(attempts.map(|it| Attainment::of(&it)).collect())
}

/// A game that is under way, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub game: Game,
    pub link: Link,
    pub route: Route,
}

/// The games under way of the kinds whose keys are taken, the latest first.
pub fn unfinished(store: &Store, takes: impl Fn(&str) -> bool) -> Vec<Unfinished> {
    let found = store.live_games::<Game>(|kind, _| takes(kind)).into_iter().filter_map(|slot| {
        let game = store.get(&slot).filter(|it| it.is_under_way())?;
        let (link, route) = slots::address(&slot, &game);
        (game.is_practice() || !store.has(&slots::record(&game))).then_some(Unfinished {
            game,
            link,
            route,
        })
    });
    let mut found: Vec<_> = found.collect();
    found.sort_by_key(|it| Reverse(it.game.began().millis()));
    found
}

/// Whether a link hides the player's own game: one under way at the address with no query.
/// `slot_of` gives the slot of each of a screen's links.
pub fn hides_own_game<T: Save>(
    store: &Store,
    link: &Link,
    slot_of: fn(&Link) -> Slot<T>,
    is_under_way: fn(&T) -> bool,
) -> bool {
    let own = slot_of(&link.with_rules(None));
    slot_of(link).name() != own.name() && store.get(&own).is_some_and(|it| is_under_way(&it))
}

/// The link at which to show Play. The blank board of some rules gives way to the player's own game.
pub fn play_link(store: &Store, link: &Link) -> Link {
    let gives_way = link.secret.is_none()
        && hides_own_game(store, link, slots::play, Solo::is_under_way)
        && store.get(&slots::play(link)).is_none_or(|it| !it.is_under_way());
    if gives_way { link.with_rules(None) } else { link.clone() }
}

/// The rules that the player has chosen: a link's, or else those of their game of Play.
pub fn chosen_rules(store: &Store, link: &Link) -> Rules {
    let played = || Some(store.get(&slots::play(link))?.rules());
    link.rules.or_else(played).unwrap_or(Rules::CLASSIC)
}

/// The daily games that are under way.
pub fn unfinished_dailies(store: &Store) -> Vec<Daily> {
    unfinished_past_dailies(store).into_iter().chain(unfinished_own_daily(store)).collect()
}

/// Those that wait under their dates, the earliest first. This goes through every key, so it must
/// not read the Daily's own slot, which changes with each peg.
pub fn unfinished_past_dailies(store: &Store) -> Vec<Daily> {
    let mut games = store.all(&slots::PAST_DAILIES);
    games.retain(|game| is_unfinished(store, game));
    games.sort_unstable_by_key(Daily::day);
    games
}

pub fn unfinished_own_daily(store: &Store) -> Option<Daily> {
    store.get(&slots::daily()).filter(|game| is_unfinished(store, game))
}

fn is_unfinished(store: &Store, game: &Daily) -> bool {
    game.is_under_way() && !store.has(&slots::record(game))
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

/// All that the player has going with friends: what waits for them first, then the latest.
pub fn exchanges(store: &Store) -> Vec<Exchange> {
    let matches = matches(store).into_iter().filter(|it| !it.is_put_away).map(Exchange::Match);
    let received = unfinished(store, |kind| kind == ChallengeRound::KEY).into_iter();
    let received = received.filter_map(|it| match it.game {
        Game::Challenge(game) => Some(Exchange::Received(Box::new(game))),
        _ => None,
    });
    // A code that was handed over on this device waits for no reply.
    let is_handed_over = |it: &Sent| {
        it.replies.is_empty()
            && !it.challenge.is_reply
            && own_challenge(store, it.challenge).is_none()
    };
    let sent = sent_challenges(store).into_iter().filter(|it| !is_handed_over(it));
    let mut all: Vec<_> = matches.chain(received).chain(sent.map(Exchange::Sent)).collect();
    all.sort_by_key(|it| (it.mover(), Reverse(it.when().millis())));
    all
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

//! Changes to more than the game on show. Each reads what a rule of `game/` needs, and writes what
//! that rule decides.

use super::{Save, Slot, Store, lookups, slots};
use crate::{
    game::{
        Attempt, Challenge, ChallengeRound, Claim, Cracking, Daily, Game, Home, Match, Moment,
        Neighbors, Playable, Reception, Scoresheet, Sent, Turnover, Worksheet,
    },
    links::Link,
    puzzle::Puzzle,
    rules::Rules,
};

/// Where a new game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replacement {
    /// In the old game's slot.
    InPlace,
    /// In the slot of this other link.
    Moved(Link),
    /// Nowhere: this link already has a game under way by the same rules.
    Resumed(Link),
}

/// Gives up the game at a link, if it is under way, for a new one. If the link does not admit the
/// new one, it is left behind.
pub fn replace_game<G: Cracking + Save>(
    store: &mut Store,
    slot_of: fn(&Link) -> Slot<G>,
    link: &Link,
    next: &G,
) -> Replacement {
    let slot = slot_of(link);
    let mut left = store.claim(&slot);
    if let Some(old) = left.as_mut().filter(|old| old.is_under_way()) {
        old.give_up();
        store.put(&slot, old);
    }
    if link.admits(next.rules()) {
        store.put(&slot, next);
        return Replacement::InPlace;
    }
    store.remove(&slot);
    let links = [None, Some(next.rules())].map(|rules| link.with_rules(rules));
    let [plain, by_rules] = links.each_ref().map(|link| store.claim(&slot_of(link)));
    let home = Neighbors { left, plain, by_rules }.home_for(next);
    let [plain, by_rules] = links;
    let link = match home {
        Some(Home::Plain) => plain,
        Some(Home::ByRules) => by_rules,
        None => return Replacement::Resumed(by_rules),
    };
    store.put(&slot_of(&link), next);
    Replacement::Moved(link)
}

/// Puts the Solver under other rules, with its rows if they suit them, and returns its link. A link
/// that names rules keeps its own rows, and so does one that already has some.
pub fn change_worksheet_rules(store: &mut Store, link: &Link, rules: Rules) -> Link {
    let carried = store.claim(&slots::worksheet(link)).and_then(|it| it.under(rules));
    let is_in_place = link.with_rules(link.rules).admits(rules);
    let link = if is_in_place { link.clone() } else { link.with_rules(Some(rules)) };
    let slot = slots::worksheet(&link);
    if is_in_place || store.claim(&slot).is_none_or(|it| it.rows().is_empty()) {
        store.put(&slot, &carried.unwrap_or_else(|| Worksheet::new(rules)));
    }
    link
}

/// Removes the games of links that were only opened.
pub fn sweep(store: &mut Store, now: Moment) {
    for slot in store.live_games::<Game>(|_, is_linked| is_linked) {
        if store.get(&slot).is_some_and(|game| game.is_litter(now)) {
            store.remove(&slot);
        }
    }
}

/// Puts today's daily game on show.
pub fn turn_to_today(store: &mut Store, now: Moment) {
    let (own, dated) = (slots::daily(), slots::past_daily(now.day()));
    let shown = store.claim(&own).map(|game| game.or_recorded(store));
    if let Some(Turnover { today, unfinished }) = Daily::turn_over(shown, store.claim(&dated), now)
    {
        unfinished.iter().for_each(|game| store.put(&slots::past_daily(game.date), game));
        store.put(&own, &today.or_recorded(store));
        store.remove(&dated);
    }
}

/// Readies a puzzle whose answer the player has seen, unless they have opened it before.
pub fn open_known_puzzle(store: &mut Store, puzzle: Puzzle, now: Moment) {
    let slot = slots::linked_puzzle(&puzzle);
    if !store.has(&slot) {
        store.put(&slot, &Attempt::practice(puzzle, now));
    }
}

/// Readies a challenge for someone else on this device.
pub fn hand_over(store: &mut Store, challenge: Challenge, now: Moment) {
    let slot = open_challenge(store, challenge, now);
    let game = challenge.hand_over(store.claim(&slot), now);
    store.put(&slot, &game);
}

/// Sending a challenge again keeps the replies that it has had. `answers` is the score that the
/// player had to beat, if they had it from someone else.
pub fn note_sent(store: &mut Store, challenge: Challenge, answers: Option<Claim>, now: Moment) {
    let slot = slots::sent(challenge);
    let sent = store.claim(&slot).unwrap_or(Sent::new(challenge, answers, now));
    store.put(&slot, &Sent { when: now, ..sent });
}

/// Takes in a challenge's link, and returns the slot of its one board. The link's score is kept as
/// a reply if it is one, and as the score to beat if the challenge has a game here.
pub fn open_challenge(store: &mut Store, link: Challenge, now: Moment) -> Slot<ChallengeRound> {
    store.update(&slots::sent(link), |sent| sent.hear(link));
    let fresh = link.start(now);
    let slot = lookups::home_of(store, &fresh).unwrap_or_else(|| slots::challenge(link));
    let known = store.claim(&slot).or_else(|| store.get(&slots::record(&fresh)));
    if let Some(mut game) = known.filter(|it| !it.is_practice()).map(|it| it.or_recorded(store)) {
        game.hear(link);
        store.put(&slot, &game);
    }
    slot
}

/// Joins the match of a link, or brings it up to date.
pub fn receive_match(store: &mut Store, sheet: Scoresheet, now: Moment) -> Reception {
    let slot = slots::whole_match(sheet.terms.id);
    let mut own = store.claim(&slot).unwrap_or_else(|| Match::joined(sheet.clone(), now));
    let reception = own.receive(sheet);
    store.put(&slot, &own);
    reception
}

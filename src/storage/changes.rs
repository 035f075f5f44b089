//! Changes to more than the game on show. Each reads what a rule of `game/` needs, and writes what
//! that rule decides.

use super::{Save, Slot, Store, lookups, slots};
use crate::{
    game::{
        Attempt, Challenge, ChallengeRound, Claim, Cracking, Daily, Kind, Match, Moment, Pad,
        Playable, Reception, Scoresheet, Scoring, Sent, Settings, Solo, Turnover, Vacancy,
    },
    links::Link,
    puzzle::{Puzzle, Size},
    rules::Rules,
};

/// Where a new game went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replacement {
    /// In the old game's slot.
    InPlace,
    /// In the slot of this other link.
    Moved(Link),
    /// Nowhere: this link already has a game under way by the same rules and difficulty.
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
    let plain = link.with_rules(None);
    if Vacancy::is_plain_free(next, store.claim(&slot_of(&plain)).as_ref(), left.as_ref()) {
        store.put(&slot_of(&plain), next);
        return Replacement::Moved(plain);
    }
    for link in link.each_with_rules(next.rules()) {
        match Vacancy::by_rules(next, store.claim(&slot_of(&link)).as_ref()) {
            Vacancy::Free => {
                store.put(&slot_of(&link), next);
                return Replacement::Moved(link);
            }
            Vacancy::Alike => return Replacement::Resumed(link),
            Vacancy::Taken => {}
        }
    }
    Replacement::Resumed(plain)
}

/// Offers a game of Easy, and returns its link. It is the player's own game unless one is under way.
pub fn try_easy(store: &mut Store, link: &Link, easy: &Solo) -> Link {
    let [plain, by_rules] = [None, Some(easy.rules())].map(|rules| link.with_rules(rules));
    let is_under_way = |link| store.get(&slots::play(link)).is_some_and(|it| it.is_under_way());
    match store.get(&slots::play(&plain)).filter(Solo::is_under_way) {
        Some(own) if own.rules() == easy.rules() => plain,
        _ if is_under_way(&by_rules) => by_rules,
        own => {
            let link = if own.is_some() { by_rules } else { plain };
            store.claim(&slots::play(&link));
            store.put(&slots::play(&link), easy);
            link
        }
    }
}

/// Puts the Solver under other rules, with its rows if they suit them, and returns its link. A link
/// that names rules keeps its own rows, and so does one that already has some.
pub fn change_pad_rules(store: &mut Store, link: &Link, rules: Rules) -> Link {
    let carried = store.claim(&slots::pad(link)).and_then(|it| it.under(rules));
    let target = pad_link(link, rules);
    let slot = slots::pad(&target);
    if target == *link || store.claim(&slot).is_none_or(|it| it.rows().is_empty()) {
        store.put(&slot, &carried.unwrap_or_else(|| Pad::new(rules)));
    }
    target
}

/// Puts a pasted puzzle in the Solver, and returns its link. `scoring` can bring back the rows
/// that were there.
pub fn take_up_post(store: &mut Store, link: &Link, scoring: &mut Scoring, posted: Pad) -> Link {
    let target = pad_link(link, posted.rules());
    let mut pad = store.claim(&slots::pad(&target)).unwrap_or_else(|| Pad::new(posted.rules()));
    scoring.remove(&mut pad, |it| *it = posted);
    store.put(&slots::pad(&target), &pad);
    target
}

/// The same link, unless it names other rules.
fn pad_link(link: &Link, rules: Rules) -> Link {
    if link.with_rules(link.rules).admits(rules) {
        link.clone()
    } else {
        link.with_rules(Some(rules))
    }
}

/// Removes the games of one kind whose links were only opened.
pub fn sweep<G: Kind + Save>(store: &mut Store, now: Moment) {
    for slot in store.live_games::<G>(|kind, is_linked| is_linked && kind == G::KEY) {
        if store.get(&slot).is_some_and(|game| game.is_litter(now)) {
            store.remove(&slot);
        }
    }
}

/// Puts today's daily game on show.
pub fn turn_to_today(store: &mut Store, now: Moment) {
    sweep::<Daily>(store, now);
    let (own, dated) = (slots::daily(), slots::past_daily(now.day()));
    let shown = store.claim(&own).map(|game| game.or_recorded(store));
    if let Some(Turnover { today, unfinished }) = Daily::turn_over(shown, store.claim(&dated), now)
    {
        unfinished.iter().for_each(|game| store.put(&slots::past_daily(game.date), game));
        store.put(&own, &today.or_recorded(store));
        store.remove(&dated);
    }
}

/// Has Puzzles follow a change of rules in Play, once, so that a size chosen there afterwards
/// stands. The old puzzle makes way unless it is under way. Returns the size for a first puzzle.
pub fn follow_play(store: &mut Store, link: &Link) -> Size {
    let size = Size::of(lookups::chosen_rules(store, link)).unwrap_or(Size::Classic);
    let (settings, own) = (store.claim(&slots::settings()), store.claim(&slots::puzzle()));
    let settings = settings.unwrap_or_default();
    if settings.followed_size != size && !own.as_ref().is_some_and(Attempt::is_under_way) {
        store.put(&slots::settings(), &Settings { followed_size: size, ..settings });
        if own.is_some_and(|it| Size::of(it.rules()) != Some(size)) {
            store.remove(&slots::puzzle());
        }
    }
    size
}

/// Makes a puzzle the player's own. The one before, if it is under way, waits under its link.
pub fn take_up_puzzle(store: &mut Store, puzzle: Puzzle, now: Moment) {
    if let Some(old) = store.claim(&slots::puzzle()).filter(Attempt::is_under_way) {
        store.put(&slots::linked_puzzle(old.puzzle()), &old);
    }
    replace_puzzle(store, puzzle, now);
}

/// The same for a player who has agreed to drop the one before.
pub fn replace_puzzle(store: &mut Store, puzzle: Puzzle, now: Moment) {
    sweep::<Attempt>(store, now);
    store.claim(&slots::puzzle());
    store.put(&slots::puzzle(), &Attempt::new(puzzle, now));
}

/// Readies a puzzle whose answer the player has seen, unless they have opened it before.
pub fn open_known_puzzle(store: &mut Store, puzzle: Puzzle, now: Moment) {
    let slot = lookups::puzzle_slot(store, &puzzle);
    if slot != slots::puzzle() && !store.has(&slot) {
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
    sweep::<ChallengeRound>(store, now);
    let fresh = link.start(now);
    let slot = lookups::home_of(store, &fresh).unwrap_or_else(|| slots::challenge(link));
    let known = store.claim(&slot).or_else(|| store.get(&slots::record(&fresh)));
    if let Some(mut game) = known.filter(|it| !it.is_practice()).map(|it| it.or_recorded(store)) {
        game.hear(link);
        store.put(&slot, &game);
    }
    slot
}

/// Joins the match of a link, or brings it up to date. `None` if the player must first say which
/// `seat` is theirs: people open their own links in other browsers too.
pub fn receive_match(
    store: &mut Store,
    sheet: &Scoresheet,
    seat: Option<usize>,
    now: Moment,
) -> Option<Reception> {
    let slot = slots::whole_match(sheet.terms.id);
    let as_rematch = || {
        let mut rematches = store.all(&slots::MATCHES).into_iter().map(|it| it.rematch(now));
        rematches.find(|it| it.sheet.terms == sheet.terms && it.seat.is_some())
    };
    let known = store.get(&slot).or_else(as_rematch);
    let mut own = match (known, seat) {
        (Some(known), Some(seat)) => Match { seat: Some(seat), ..known },
        (Some(known), None) if !known.is_in_doubt(sheet) => known,
        (_, seat) => Match::joined(sheet.clone(), seat?, now),
    };
    let reception = own.receive(sheet.clone());
    store.claim(&slot);
    store.put(&slot, &own);
    Some(reception)
}

/// Saves a new match, unless it is here already, as a rematch may be.
pub fn start_match(store: &mut Store, new: Match) {
    let slot = slots::whole_match(new.id());
    let known = store.claim(&slot).unwrap_or(new);
    store.put(&slot, &Match { is_put_away: false, ..known });
}

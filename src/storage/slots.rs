//! Where things are saved. Only this file writes or reads the name of a slot.

use std::marker::PhantomData;

use chrono::NaiveDate;

use super::{Recorded, practice_saves::Judged};
use crate::{
    game::{
        Answered, Attempt, Challenge, ChallengeRound, Daily, Duel, Game, Kind, Match, MatchId,
        MatchRound, Mistake, Pad, PracticeSet, Sent, Settings, Solo,
    },
    links::{Link, Route},
    puzzle::{Puzzle, course::Progress},
};

/// The place of one save, which knows what it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot<T>(String, PhantomData<fn() -> T>);

/// All the slots whose names start in one way.
pub struct Shelf<T>(&'static str, PhantomData<fn() -> T>);

/// Each finished game has a slot of its own, named by its id. So two tabs cannot record it twice
/// or overwrite each other, and nothing but the statistics ever reads more than a few.
pub const RECORDS: Shelf<Game> = Shelf("game:", PhantomData);
pub const DAILY_RECORDS: Shelf<Daily> = Shelf("game:daily-", PhantomData);
pub const DUEL_RECORDS: Shelf<Duel> = Shelf("game:duel-", PhantomData);
pub const PAST_DAILIES: Shelf<Daily> = Shelf("daily:", PhantomData);
pub const MATCHES: Shelf<Match> = Shelf("sheet:", PhantomData);
pub const SENT: Shelf<Sent> = Shelf("sent:", PhantomData);
pub const ANSWERS: Shelf<Answered> = Shelf("answer:", PhantomData);
pub const MISTAKES: Shelf<Mistake> = Shelf("mistake:", PhantomData);
/// Where unreadable saves are kept.
const ASIDE: &str = "aside:";
const SETTINGS: &str = "settings";
const COURSE: &str = "course";
const PRACTICE: &str = "practice";
const JUDGED: &str = "judged";
const PAD: &str = "solver";

pub fn settings() -> Slot<Settings> {
    Slot::named(SETTINGS)
}

pub fn course() -> Slot<Progress> {
    Slot::named(COURSE)
}

pub fn practice() -> Slot<PracticeSet> {
    Slot::named(PRACTICE)
}

pub fn answer(id: &str) -> Slot<Answered> {
    ANSWERS.slot(id)
}

pub fn mistake(id: &str) -> Slot<Mistake> {
    MISTAKES.slot(id)
}

pub(super) fn judged() -> Slot<Judged> {
    Slot::named(JUDGED)
}

/// Each link to particular rules or a particular secret has its own game, so that opening one never
/// displaces a game in progress. Only Play takes a link's secret.
pub fn play(link: &Link) -> Slot<Solo> {
    linked(Solo::KEY, link)
}

pub fn duel(link: &Link) -> Slot<Duel> {
    linked(Duel::KEY, &link.with_rules(link.rules))
}

pub fn pad(link: &Link) -> Slot<Pad> {
    linked(PAD, &link.with_rules(link.rules))
}

/// The daily game on show.
pub fn daily() -> Slot<Daily> {
    Slot::named(Daily::KEY)
}

pub fn past_daily(day: NaiveDate) -> Slot<Daily> {
    PAST_DAILIES.slot(&day.to_string())
}

/// The player's own puzzle, which the next one replaces.
pub fn puzzle() -> Slot<Attempt> {
    Slot::named(Attempt::KEY)
}

pub fn linked_puzzle(puzzle: &Puzzle) -> Slot<Attempt> {
    of_kind(&puzzle.token())
}

/// One slot serves a challenge, whatever score went with it.
pub fn challenge(challenge: Challenge) -> Slot<ChallengeRound> {
    of_kind(&challenge.without_score().token())
}

pub fn sent(challenge: Challenge) -> Slot<Sent> {
    SENT.slot(&challenge.without_score().token())
}

pub fn whole_match(id: MatchId) -> Slot<Match> {
    MATCHES.slot(&id.0.to_string())
}

pub fn match_round(id: MatchId, round: usize) -> Slot<MatchRound> {
    of_kind(&format!("{}-{round}", id.0))
}

/// Where a game can wait while another has its screen's slot, if its kind has such a place.
pub(super) fn spare(game: &Game) -> Option<Slot<Game>> {
    match game {
        Game::Daily(daily) => Some(Slot::named(past_daily(daily.date).name())),
        Game::Puzzle(attempt) => Some(Slot::named(linked_puzzle(attempt.puzzle()).name())),
        _ => None,
    }
}

/// Where a game is kept once it is over.
pub fn record<G: Recorded>(game: &G) -> Slot<G> {
    Slot::named(&format!("{}{}", RECORDS.0, game.id()))
}

/// Where an unreadable save goes. The number tells apart those of one slot.
pub(super) fn aside(number: usize, name: &str) -> String {
    format!("{ASIDE}{number}:{name}")
}

/// The slots that are followed together: a screen's own, or those of all its links.
pub(super) fn family(name: &str) -> &str {
    name.split_inclusive(':').next().unwrap_or_default()
}

pub(super) fn game_family(kind: &str, is_linked: bool) -> String {
    format!("{kind}{}", if is_linked { ":" } else { "" })
}

/// The address that shows the game in a slot.
pub(super) fn address(slot: &Slot<Game>, game: &Game) -> (Link, Route) {
    let link = || Link::parse(&slot.0[family(&slot.0).len()..]).0;
    match game {
        Game::Play(_) => (link(), Route::Play),
        Game::Duel(_) => (link(), Route::Duel),
        Game::Daily(daily) => (Link::default(), Route::DailyOf(daily.date, None)),
        Game::Challenge(round) => (Link::default(), round.challenge().route()),
        Game::Puzzle(attempt) => (Link::default(), attempt.puzzle().route()),
        Game::Match(round) => (Link::default(), Route::Match(round.id)),
    }
}

/// What a name that comes from outside says that its slot holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Contents<'a> {
    Aside,
    Record,
    /// With the key of its kind, which may be no good.
    Game {
        kind: &'a str,
        is_linked: bool,
    },
    Match,
    Sent,
    Settings,
    Course,
    Practice,
    Answer,
    Mistake,
    Judged,
    Pad,
}

impl<'a> Contents<'a> {
    pub fn of(name: &'a str) -> Self {
        let family = family(name);
        match family.trim_end_matches(':') {
            _ if family == ASIDE => Self::Aside,
            _ if family == RECORDS.0 => Self::Record,
            _ if family == MATCHES.0 => Self::Match,
            _ if family == SENT.0 => Self::Sent,
            _ if family == ANSWERS.0 => Self::Answer,
            _ if family == MISTAKES.0 => Self::Mistake,
            PRACTICE => Self::Practice,
            JUDGED => Self::Judged,
            SETTINGS => Self::Settings,
            COURSE => Self::Course,
            PAD => Self::Pad,
            kind => Self::Game { kind, is_linked: kind != family },
        }
    }
}

impl<T> Slot<T> {
    pub(super) fn named(name: &str) -> Self {
        Self(name.to_owned(), PhantomData)
    }

    pub fn name(&self) -> &str {
        &self.0
    }
}

impl<T> Shelf<T> {
    pub(super) fn prefix(&self) -> &'static str {
        self.0
    }

    fn slot(&self, id: &str) -> Slot<T> {
        Slot::named(&format!("{}{id}", self.0))
    }
}

fn of_kind<G: Kind>(id: &str) -> Slot<G> {
    Slot::named(&format!("{}:{id}", G::KEY))
}

fn linked<T>(screen: &str, link: &Link) -> Slot<T> {
    match (link.rules, link.secret) {
        (None, None) => Slot::named(screen),
        _ => Slot::named(&format!("{screen}:{}", link.game_query())),
    }
}

//! The names under which things are saved.

use chrono::NaiveDate;

use crate::{
    game::{Challenge, Game, GameId, MatchId, Mode},
    links::Link,
    puzzle::Puzzle,
};

pub const SETTINGS: &str = "settings";
pub const DAILY: &str = "daily";
pub const PUZZLE: &str = "puzzle";
pub const COURSE: &str = "course";
pub(super) const WORKSHEET: &str = "solver";
pub(super) const SENT: &str = "sent:";
pub(super) const SHEET: &str = "sheet:";
/// Each finished game has a slot of its own, named by its id. So two tabs cannot record it twice
/// or overwrite each other, and nothing but the statistics ever reads more than a few.
pub(super) const RECORD: &str = "game:";
/// Where unreadable saves are kept.
pub(super) const ASIDE: &str = "aside:";

/// The game of Play or Duel. Each link to particular rules or a particular secret has its own, so
/// that opening one never displaces a game in progress. Only Play takes a link's secret.
pub fn game(mode: Mode, link: &Link) -> String {
    match mode {
        Mode::Play => linked(mode.key(), link),
        _ => linked(mode.key(), &link.with_rules(link.rules)),
    }
}

pub fn worksheet(link: &Link) -> String {
    linked(WORKSHEET, &link.with_rules(link.rules))
}

pub fn challenge(challenge: Challenge) -> String {
    format!("{}:{}", Mode::Challenge.key(), challenge.token())
}

/// One slot serves a code, whatever score went with it.
pub(super) fn sent(challenge: Challenge) -> String {
    format!("{SENT}{}", challenge.without_score().token())
}

pub fn past_daily(day: NaiveDate) -> String {
    format!("{DAILY}:{day}")
}

pub fn scoresheet(id: MatchId) -> String {
    format!("{SHEET}{}", id.0)
}

pub fn match_round(id: MatchId, round: usize) -> String {
    format!("{}:{}-{round}", Mode::Match.key(), id.0)
}

pub fn puzzle(puzzle: &Puzzle) -> String {
    format!("{PUZZLE}:{}", puzzle.token())
}

pub(super) fn record(game: &Game) -> String {
    let id = match game.id() {
        GameId::Daily(day) => day.to_string(),
        GameId::Challenge(challenge) => challenge.token(),
        GameId::Puzzle(puzzle) => puzzle.token(),
        GameId::Match(id, round) => format!("{}-{round}", id.0),
        GameId::Drawn { began, seed, .. } => format!("{began}-{seed}"),
    };
    format!("{RECORD}{}-{id}", game.mode().key())
}

/// Whether a screen's slot is that of a link.
pub(super) fn is_linked(slot: &str) -> bool {
    slot.contains(':')
}

fn linked(screen: &str, link: &Link) -> String {
    match (link.rules, link.secret) {
        (None, None) => screen.to_owned(),
        _ => format!("{screen}:{}", link.game_query()),
    }
}

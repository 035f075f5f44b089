//! The daily code.

use chrono::NaiveDate;

use super::{Ending, Game, Kind, Moment, Store, history::record_slot};
use crate::{
    game::Round,
    mixer::Mixer,
    rules::{Code, Rules},
};

pub const DAILY_SLOT: &str = "daily";

/// The code for a date. This must never change.
///
/// The days run through one fixed shuffle of all Classic codes, so none comes twice in 1,296 days.
pub fn daily_code(day: NaiveDate) -> Code {
    const SEED: u64 = u64::from_be_bytes(*b"daily v1");
    let mut codes: Vec<_> = Rules::CLASSIC.codes().collect();
    Mixer(SEED).shuffle(&mut codes);
    codes[day.to_epoch_days().rem_euclid(codes.len() as i32) as usize]
}

impl Store {
    /// The daily game to show: one that is under way, whatever its date, or else today's.
    pub fn daily_game(&mut self, now: Moment) -> Game {
        let saved = self.load::<Game>(DAILY_SLOT).filter(|game| game.kind == Kind::Daily);
        let saved = saved.map(|game| self.load(&record_slot(&game)).unwrap_or(game));
        match saved {
            Some(game) if game.is_under_way() || game.began.day() == now.day() => game,
            _ => {
                let round = Round::new(Rules::CLASSIC, daily_code(now.day()));
                let fresh = Game { kind: Kind::Daily, ..Game::new(round, now, 0) };
                self.load(&record_slot(&fresh)).unwrap_or(fresh)
            }
        }
    }
}

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub current: usize,
    pub best: usize,
}

impl Streaks {
    /// The streaks of finished daily games, given in the order of their dates.
    pub fn of_days(games: &[&Game], now: Moment) -> Self {
        // A flight to a zone further ahead can skip a date.
        // No day was missed if none passed where the player last was.
        let follows = |earlier: Moment, later: Moment| {
            (later.day().min(later.in_zone_of(earlier).day()) - earlier.day()).num_days() <= 1
        };
        let (mut streaks, mut run) = (Self::default(), 0);
        for (index, game) in games.iter().enumerate() {
            run = if game.ending() == Some(Ending::Won) { run + 1 } else { 0 };
            streaks.best = streaks.best.max(run);
            if games.get(index + 1).is_none_or(|next| !follows(game.began, next.began)) {
                // A clock set back leaves a run that ends in the future. It still stands.
                if follows(game.began, now) {
                    streaks.current = streaks.current.max(run);
                }
                run = 0;
            }
        }
        streaks
    }
}

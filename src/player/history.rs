//! Finished games, and the figures derived from them.
//!
//! Each game has a slot of its own, named by its id. So two tabs cannot record it twice or
//! overwrite each other, and nothing but the statistics ever reads more than a few.

use super::{Ending, Game, Kind, Moment, Store, Streaks};
use crate::{game::Outcome, rules::Preset, strategy::Strategy};

pub(super) const RECORD: &str = "game:";

pub(super) fn record_slot(game: &Game) -> String {
    format!("{RECORD}{}", game.id())
}

impl Store {
    /// The finished games whose ids start in some way, the oldest first.
    pub fn history(&mut self, id_prefix: &str) -> Vec<Game> {
        let slots = self.slots(&format!("{RECORD}{id_prefix}"));
        let mut games: Vec<Game> = slots.iter().filter_map(|slot| self.load(slot)).collect();
        games.sort_by_cached_key(|game| (game.began.day(), game.began.millis()));
        games
    }
}

impl Game {
    /// The rule set and mode under which the game is counted: `Classic · Daily`, `Super · hard`.
    pub fn category(&self) -> String {
        let rules = self.rules();
        let mode = match self.kind {
            Kind::Play => "",
            Kind::Daily => " · Daily",
            Kind::Challenge { .. } => " · Challenge",
            Kind::Duel(_) => " · Duel",
        };
        let name =
            Preset::of(rules).map_or_else(|| rules.summary(), |preset| preset.title.to_owned());
        format!("{name}{mode}{}", self.round.difficulty().suffix())
    }
}

/// The figures for the games of one category.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub played: usize,
    pub won: usize,
    pub hinted: usize,
    pub streaks: Streaks,
    /// How many secrets were cracked in 1, 2, ... guesses.
    pub histogram: Vec<usize>,
    /// For each of [`Strategy::ALL`], the duels won, drawn and lost.
    pub duels: [[usize; 3]; Strategy::ALL.len()],
}

impl Statistics {
    /// Takes finished games, the oldest first.
    pub fn of(games: &[&Game], now: Moment) -> Self {
        let mut figures = Self { played: games.len(), ..Self::default() };
        for game in games {
            let is_won = game.ending() == Some(Ending::Won);
            figures.won += usize::from(is_won);
            figures.hinted += usize::from(game.hinted);
            let Streaks { current, best } = &mut figures.streaks;
            *current = if is_won { *current + 1 } else { 0 };
            *best = (*best).max(*current);
            figures.histogram.resize(figures.histogram.len().max(game.rules().guesses()), 0);
            if game.round.outcome() == Some(Outcome::Won) {
                figures.histogram[game.rows().len() - 1] += 1;
            }
            if let (Some(rival), Some(ending)) = (game.rival(), game.ending()) {
                figures.duels[rival.strategy as usize][ending as usize] += 1;
            }
        }
        if games.first().is_some_and(|game| game.kind == Kind::Daily) {
            figures.streaks = Streaks::of_days(games, now);
        }
        figures
    }

    /// The average number of guesses in the games where the secret was cracked, in hundredths.
    pub fn average(&self) -> Option<i32> {
        let guesses: usize =
            self.histogram.iter().zip(1..).map(|(games, guesses)| games * guesses).sum();
        let games = self.histogram.iter().sum::<usize>();
        (guesses * 100 + games / 2).checked_div(games).map(|average| average as i32)
    }
}

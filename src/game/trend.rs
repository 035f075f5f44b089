//! How a player's games have gone over time.

use chrono::NaiveDate;

use super::{Game, Playable, Solo};
use crate::rules::Row;

const MOST_PERIODS: usize = 10;
/// An average of fewer games says more of luck than of the player.
const LEAST_GAMES: usize = 3;
/// Of a period's games with a guess that did not fit, so many are searched for good probes.
const GAMES_SAMPLED: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trend {
    /// Runs of equally many games, the oldest first. There are at least two.
    pub periods: Vec<Period>,
    /// The average of the last seven days and of the seven before, if both have enough games.
    pub weeks: Option<[i32; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Period {
    pub first_day: NaiveDate,
    pub last_day: NaiveDate,
    pub games: usize,
    /// In hundredths of a guess. A game that was lost counts as one guess more than its limit.
    pub average: i32,
    guesses: usize,
    fitting: usize,
    pub(crate) sample: Vec<Vec<Row>>,
}

/// How many of some guesses that did not fit were good probes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Probes {
    pub good: usize,
    pub misfits: usize,
}

impl Trend {
    /// Takes finished games under one rule set, the oldest first. Only those that were played to
    /// their end count. If they are too few to tell, the error says how many more it takes.
    pub fn of(games: &[Game], today: NaiveDate) -> Result<Self, usize> {
        let solos = games.iter().filter_map(|it| Some(it.cracking()?.solo()));
        let games: Vec<_> = solos.filter(|it| it.is_over() && it.shows_skill()).collect();
        let count = (games.len() / LEAST_GAMES).min(MOST_PERIODS);
        if count < 2 {
            return Err(2 * LEAST_GAMES - games.len());
        }
        let edge = |index: usize| index * games.len() / count;
        let periods = (0..count).map(|it| Period::of(&games[edge(it)..edge(it + 1)])).collect();
        let week = |ago: i64| {
            let is_in = |game: &&Solo| (today - game.day()).num_days().div_euclid(7) == ago;
            let games: Vec<_> = games.iter().copied().filter(is_in).collect();
            (games.len() >= LEAST_GAMES).then(|| average(&games))
        };
        Ok(Self { periods, weeks: week(0).zip(week(1)).map(<[_; 2]>::from) })
    }
}

impl Period {
    fn of(games: &[&Solo]) -> Self {
        let fitting: Vec<_> =
            games.iter().map(|it| it.rules().fitting_guesses(it.rows())).collect();
        let unfit = games.iter().zip(&fitting).filter(|(game, fit)| **fit < game.rows().len());
        let step = unfit.clone().count().div_ceil(GAMES_SAMPLED).max(1);
        Self {
            first_day: games[0].day(),
            last_day: games[games.len() - 1].day(),
            games: games.len(),
            average: average(games),
            guesses: games.iter().map(|it| it.rows().len()).sum(),
            fitting: fitting.iter().sum(),
            sample: unfit.step_by(step).map(|(game, _)| game.rows().to_vec()).collect(),
        }
    }

    /// How many of a hundred guesses fit or were good probes, given those of its sample.
    pub fn sound_percent(&self, Probes { good, misfits }: Probes) -> usize {
        let probes = (100 * good * (self.guesses - self.fitting)).checked_div(misfits);
        (100 * self.fitting + probes.unwrap_or(0)) / self.guesses
    }
}

fn average(games: &[&Solo]) -> i32 {
    let guesses: usize = games.iter().map(|it| it.score().points(it.rules())).sum();
    ((100 * guesses + games.len() / 2) / games.len()) as i32
}

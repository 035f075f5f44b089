//! What the statistics need to have rated.

use std::collections::BTreeMap;

use super::{Question, questions::start};
use crate::{
    coach::{Remark, Review, Verdict, missed_technique, reasoning::Technique},
    game::{Category, Game, Probes, Trend},
    round::Difficulty,
    rules::{Row, Rules, TooLarge},
    solver::{Position, average_of_any_fit},
};

/// How many of the latest games are searched for a technique that was missed.
const RECENT: usize = 20;

/// About some games under the same rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct RateGames {
    rules: Rules,
    difficulty: Difficulty,
    /// Some games of each period of the trend.
    samples: Vec<Vec<Vec<Row>>>,
    latest: Vec<Vec<Row>>,
}

/// Averages are in hundredths of a guess.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct RatedGames {
    /// What perfect play averages, and whether that is proven.
    pub par: Option<(i32, bool)>,
    /// What playing any code that fits averages, against a secret that is fixed.
    pub any_fit: Option<i32>,
    /// For each period, once all are known.
    pub probes: Vec<Probes>,
    /// For each technique, how many poor guesses it would have prevented.
    pub missed: BTreeMap<Technique, usize>,
}

impl RatedGames {
    pub fn most_missed(&self) -> Option<(Technique, usize)> {
        self.missed.iter().rev().map(|(&it, &times)| (it, times)).max_by_key(|&(_, times)| times)
    }
}

impl RateGames {
    /// The games are given the oldest first.
    pub fn new(category: Category, games: &[Game], trend: Option<&Trend>) -> Self {
        let latest = games.iter().rev().filter(|it| it.has_begun()).take(RECENT);
        // A guess that fits goes against nothing that could be proven.
        let has_misfit = |rows: &&[Row]| category.rules.fitting_guesses(rows) < rows.len();
        let periods = trend.iter().flat_map(|it| &it.periods);
        Self {
            rules: category.rules,
            difficulty: category.difficulty,
            samples: periods.map(|it| it.sample.clone()).collect(),
            latest: latest.map(|it| it.rows()).filter(has_misfit).map(Vec::from).collect(),
        }
    }
}

impl Question for RateGames {
    type Answer = RatedGames;

    fn answer(&self, draft: &mut dyn FnMut(&RatedGames)) -> Result<RatedGames, TooLarge> {
        let (start, mut rated) = (start(self.rules, self.difficulty)?, RatedGames::default());
        rated.par = Some(Review::new(start.clone()).par());
        if !self.difficulty.devious {
            rated.any_fit = (!self.samples.is_empty()).then(|| average_of_any_fit(&start));
        }
        draft(&rated);
        rated.probes = self.samples.iter().map(|games| probes(&start, games)).collect();
        draft(&rated);
        for rows in &self.latest {
            let mut review = Review::new(start.clone());
            let missed = |(index, &row): (usize, &Row)| {
                review.rate(row).filter(|it| it.verdict() > Verdict::Good)?;
                missed_technique(self.rules, &rows[..index], row.guess)
            };
            for technique in rows.iter().enumerate().filter_map(missed) {
                *rated.missed.entry(technique).or_default() += 1;
            }
        }
        Ok(rated)
    }
}

/// Only the guesses that did not fit are rated, and those in haste: there may be hundreds.
fn probes(start: &Position, games: &[Vec<Row>]) -> Probes {
    let mut probes = Probes::default();
    for rows in games {
        let mut position = start.clone();
        for &row in rows {
            if !position.is_possible(row.guess) {
                let remark = Review::hasty(position.clone()).rate(row).map(|it| it.remark());
                probes.good += usize::from(matches!(remark, Some(Remark::GoodProbe { .. })));
                probes.misfits += 1;
            }
            position = position.after(&[row]);
        }
    }
    probes
}

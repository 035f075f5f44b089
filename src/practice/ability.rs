//! A player's Elo rating, worked out afresh from their results.

use std::{collections::VecDeque, ops::RangeInclusive};

use super::{Level, RATINGS, Success, TaskKind, TaskResult};

/// The share of tasks that a player is meant to solve.
const AIM: f64 = 0.75;
/// A player who is this far above a task solves it that often.
const LEAD: i32 = 190;
/// The most that one task can move the rating. It starts at its highest.
const STAKES: RangeInclusive<f64> = 40.0..=600.0;
/// A run of successes soon outgrows a wrong rating, and at the aim the stake settles at its lowest.
const STAKE_AFTER_SUCCESS: f64 = 1.08;
const STAKE_AFTER_MISS: f64 = 0.5;
/// So far below the easiest task of a kind, a player solves one in three.
const STRETCH: i32 = 100;
/// So far above the hardest task of a kind, a player misses one in thirty.
const OUTGROWN: i32 = 600;
/// A kind is judged by its latest tasks, once it has had a few.
const TASKS_JUDGED: RangeInclusive<usize> = 4..=20;

#[derive(Clone, Debug, PartialEq)]
pub struct Ability {
    rating: f64,
    stake: f64,
    /// For each kind, by how much its latest tasks went better than expected.
    surprises: [VecDeque<f64>; TaskKind::ALL.len()],
}

/// A newcomer starts on the easiest tasks, since they may be a child.
impl Default for Ability {
    fn default() -> Self {
        let rating = (RATINGS.start() + LEAD).into();
        Self { rating, stake: *STAKES.end(), surprises: Default::default() }
    }
}

impl Ability {
    /// Takes the results in their order.
    pub fn after(results: impl IntoIterator<Item = TaskResult>) -> Self {
        let mut ability = Self::default();
        results.into_iter().for_each(|result| ability.record(result));
        ability
    }

    pub fn record(&mut self, TaskResult { kind, rating, success, .. }: TaskResult) {
        let expected = self.chance_at(rating);
        let (score, growth) = match success {
            Success::Solved => (1.0, STAKE_AFTER_SUCCESS),
            // Hints can give any answer away, so they must not lift a player past their level.
            Success::Hinted => (AIM.max(expected), 1.0),
            Success::Missed => (0.0, STAKE_AFTER_MISS),
        };
        let [least, most] = [RATINGS.start(), RATINGS.end()].map(|it| f64::from(it + LEAD));
        let next_stake = (self.stake * growth).clamp(*STAKES.start(), *STAKES.end());
        // The old stake alone leaves a rating too low for dozens of tasks, and the new one too high.
        let change = self.stake.midpoint(next_stake) * (score - expected);
        (self.rating, self.stake) = ((self.rating + change).clamp(least, most), next_stake);
        let surprises = &mut self.surprises[kind as usize];
        surprises.push_front(score - expected);
        surprises.truncate(*TASKS_JUDGED.end());
    }

    pub fn rating(&self) -> i32 {
        self.rating.round() as i32
    }

    /// That of the tasks which suit the player.
    pub fn level(&self) -> Level {
        Level::of(self.rating() - LEAD)
    }

    /// The kind and the rating of a set's task with this index. The kinds take turns.
    pub fn plan(&self, index: usize) -> (TaskKind, i32) {
        // Not every kind comes at every rating, so the others make up for one that is too easy.
        let kinds = self.kinds();
        let share = |aim: i32| {
            kinds.iter().map(|it| self.chance_at(it.nearest(aim))).sum::<f64>() / kinds.len() as f64
        };
        let aim = RATINGS.step_by(10).find(|&aim| share(aim) <= AIM).unwrap_or(*RATINGS.end());
        let kind = kinds[index % kinds.len()];
        (kind, kind.nearest(aim))
    }

    /// The kinds that have gone best and worst, against what the rating led one to expect.
    pub fn strongest_and_weakest(&self) -> Option<[TaskKind; 2]> {
        let mean = |kind: TaskKind| {
            let all = &self.surprises[kind as usize];
            let mean = all.iter().sum::<f64>() / all.len() as f64;
            TASKS_JUDGED.contains(&all.len()).then_some(((mean * 100.0) as i32, kind))
        };
        let means = || TaskKind::ALL.into_iter().filter_map(mean);
        let (best, worst) = (means().max_by_key(|it| it.0)?, means().min_by_key(|it| it.0)?);
        (best.0 > worst.0).then_some([best.1, worst.1])
    }

    /// Each kind twice, but only once while it is a stretch or when it is outgrown.
    fn kinds(&self) -> Vec<TaskKind> {
        let suited = |kind: TaskKind, is_repeat: bool| {
            let (easiest, hardest) = kind.ratings().into_inner();
            let needed = easiest + if is_repeat { STRETCH } else { -STRETCH };
            match self.rating() {
                own if own < needed => TaskKind::Score,
                own if is_repeat && own > hardest + OUTGROWN => TaskKind::Fit,
                _ => kind,
            }
        };
        [false, true].map(|is_repeat| TaskKind::ALL.map(|kind| suited(kind, is_repeat))).concat()
    }

    fn chance_at(&self, task: i32) -> f64 {
        1.0 / (1.0 + 10_f64.powf((f64::from(task) - self.rating) / 400.0))
    }
}

//! The figures derived from finished games.

use std::collections::{BTreeMap, HashSet};

use super::{Cracking, Daily, Ending, Game, Kind, Moment, Playable};
use crate::{puzzle::Grade, round::Difficulty, rules::Rules, solver::BuiltIn};

/// The games that are counted together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Category {
    /// The key of their kind.
    pub kind: &'static str,
    pub rules: Rules,
    pub difficulty: Difficulty,
}

impl Category {
    pub fn of<G: Kind + Cracking>(game: &G) -> Self {
        Self { kind: G::KEY, rules: game.rules(), difficulty: game.solo().difficulty() }
    }
}

impl Game {
    /// `None` for a puzzle, which has no guesses to count.
    pub fn category(&self) -> Option<Category> {
        let difficulty = self.cracking()?.solo().difficulty();
        Some(Category { kind: self.key(), rules: self.rules(), difficulty })
    }
}

/// The categories that some games fall into, that of the last game first.
pub fn categories(games: &[Game]) -> Vec<Category> {
    let mut seen = HashSet::new();
    games.iter().rev().filter_map(Game::category).filter(|&it| seen.insert(it)).collect()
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
    pub duels: BTreeMap<BuiltIn, Record>,
}

/// The duels, or the contests, against one opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl Record {
    pub(super) fn add(&mut self, ending: Ending) {
        match ending {
            Ending::Won => self.won += 1,
            Ending::Drawn => self.drawn += 1,
            Ending::Lost => self.lost += 1,
        }
    }
}

impl Statistics {
    /// Takes finished games, the oldest first, and the daily games that are under way.
    pub fn of(games: &[Game], unfinished: &[Daily], now: Moment) -> Self {
        let mut figures = Self { played: games.len(), ..Self::default() };
        let mut dailies = Vec::new();
        for game in games {
            figures.won += usize::from(game.is_won());
            figures.hinted += usize::from(game.desk().hinted);
            let Streaks { current, best } = &mut figures.streaks;
            *current = if game.is_won() { *current + 1 } else { 0 };
            *best = (*best).max(*current);
            figures.histogram.resize(figures.histogram.len().max(game.rules().guesses()), 0);
            if game.cracking().is_some_and(|it| it.solo().is_cracked()) {
                figures.histogram[game.rows().len() - 1] += 1;
            }
            if let Game::Daily(daily) = game {
                dailies.push(daily);
            }
            if let Some(((name, _), ending)) =
                game.cracking().and_then(|it| it.rival()).zip(game.ending())
            {
                figures.duels.entry(name).or_default().add(ending);
            }
        }
        if !dailies.is_empty() {
            figures.streaks = Streaks::of_days(dailies.into_iter().chain(unfinished), now);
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

/// Wins in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    pub current: usize,
    pub best: usize,
}

impl Streaks {
    /// The streaks of the daily games that were begun. A late game neither mends a streak nor ends
    /// one. Those that are still unfinished after the last finished one keep it alive.
    pub fn of_days<'a>(games: impl IntoIterator<Item = &'a Daily>, now: Moment) -> Self {
        let mut games: Vec<_> = games.into_iter().filter(|game| !game.is_late()).collect();
        games.sort_unstable_by_key(|game| game.date);
        let last_finished = games.iter().rfind(|game| game.is_over()).map(|game| game.date);
        games.retain(|game| game.is_over() || Some(game.date) > last_finished);
        // A flight to a zone further ahead can skip a date.
        // No day was missed if none passed where the player last was.
        let follows = |earlier: Moment, later: Moment| {
            (later.day().min(later.in_zone_of(earlier).day()) - earlier.day()).num_days() <= 1
        };
        let (mut streaks, mut run) = (Self::default(), 0);
        for (index, game) in games.iter().enumerate() {
            run = match game.ending() {
                Some(Ending::Won) => run + 1,
                Some(_) => 0,
                None => run,
            };
            streaks.best = streaks.best.max(run);
            if games.get(index + 1).is_none_or(|next| !follows(game.began(), next.began())) {
                // A clock set back leaves a run that ends in the future. It still stands.
                if follows(game.began(), now) {
                    streaks.current = streaks.current.max(run);
                }
                run = 0;
            }
        }
        streaks
    }
}

/// The finished puzzles of one grade.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRecord {
    pub solved: usize,
    /// Solved with no hint and no wrong answer.
    pub flawless: usize,
    pub given_up: usize,
}

impl PuzzleRecord {
    pub fn by_grade(games: &[Game]) -> BTreeMap<Grade, Self> {
        let mut records = BTreeMap::<_, Self>::new();
        for game in games {
            let Game::Puzzle(attempt) = game else { continue };
            let record = records.entry(attempt.puzzle.grade).or_default();
            record.solved += usize::from(attempt.is_won());
            record.flawless += usize::from(attempt.is_flawless());
            record.given_up += usize::from(!attempt.is_won());
        }
        records
    }
}

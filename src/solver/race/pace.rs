//! What the other side of a duel makes each of our turns worth.
//!
//! Points are counted in halves, and summed over the codes that the other side has left.

use crate::solver::{BuiltIn, Position, budget::Exhausted, master};

/// Each search for a guess goes through all the codes of the game. This many may be gone through.
const PLANNING: usize = 4_000_000;

/// How the other side may stand at one of our turns.
#[derive(Debug, PartialEq, Eq)]
pub struct Stage {
    /// The points for a hit at this turn.
    pub hit: u32,
    /// What a miss gives up, at this turn and at each later one. Those are summed over all stages.
    pub delays: Vec<u32>,
    /// Each stage that can follow a miss, with the number of their clues that lead to it.
    pub next: Vec<(usize, u32)>,
}

/// The stages of the other side's play, if they play as Master does alone. Stages that make our
/// turns worth the same are one.
pub struct Pace {
    pub stages: Vec<Stage>,
    /// The stage that they are at.
    pub now: usize,
    we_move_first: bool,
    searches_left: usize,
}

impl Pace {
    /// We have so many `turns` left. Gives `None` if their play is too much work to foresee.
    pub fn of(rival: &Position, we_move_first: bool, turns: usize) -> Option<Self> {
        let searches_left = PLANNING / rival.rules().code_count();
        let mut pace = Self { stages: Vec::new(), now: 0, we_move_first, searches_left };
        // It takes about one search for every four codes.
        (rival.codes().len() / 4 <= searches_left).then_some(())?;
        pace.now = pace.foresee(rival, turns).ok()?;
        Some(pace)
    }

    fn foresee(&mut self, rival: &Position, turns: usize) -> Result<usize, Exhausted> {
        if rival.is_cracked() {
            return Ok(self.last_chance());
        }
        let codes = rival.codes().len() as u32;
        // Whoever moves second gets one guess to answer a hit with, and is right about one code.
        let hit = 2 * codes - u32::from(self.we_move_first);
        if turns == 1 {
            // If neither hits, it is a draw. So a miss gives up half a point against every code.
            return Ok(self.add(Stage { hit, delays: vec![codes], next: Vec::new() }));
        }
        let guess = match master::separating_code(rival) {
            Some(guess) => guess,
            None => {
                self.searches_left = self.searches_left.checked_sub(1).ok_or(Exhausted)?;
                BuiltIn::Master.choose(rival).ok_or(Exhausted)?.guess
            }
        };
        let mut next = Vec::new();
        if rival.is_possible(guess) && !self.we_move_first {
            next.push(self.last_chance());
        }
        for class in rival.split(guess) {
            next.push(self.foresee(&class, turns - 1)?);
        }
        Ok(self.add(self.leading_to(hit, &next)))
    }

    /// They have cracked our code, and a hit draws.
    fn last_chance(&mut self) -> usize {
        self.add(Stage { hit: 1, delays: vec![1], next: Vec::new() })
    }

    fn leading_to(&self, hit: u32, next: &[usize]) -> Stage {
        let mut delays = vec![hit];
        for stage in next.iter().map(|&it| &self.stages[it]) {
            delays[0] -= stage.hit;
            delays.resize(delays.len().max(stage.delays.len() + 1), 0);
            delays[1..].iter_mut().zip(&stage.delays).for_each(|(sum, delay)| *sum += delay);
        }
        let times = |index| (index, next.iter().filter(|&&it| it == index).count() as u32);
        let next = (0..self.stages.len()).map(times).filter(|&(_, times)| times > 0).collect();
        Stage { hit, delays, next }
    }

    fn add(&mut self, stage: Stage) -> usize {
        self.stages.iter().position(|it| *it == stage).unwrap_or_else(|| {
            self.stages.push(stage);
            self.stages.len() - 1
        })
    }
}

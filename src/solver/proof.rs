//! The optimal strategy, by exact search alone.
//!
//! The prover tries the guesses of the start, and of any position too large for a table, by scoring
//! them afresh. It leaves the rest to a [`Search`].

use std::{
    convert::Infallible,
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    Position, Tree,
    bounds::{Breadth, Known, Limit, raise_in_turn},
    budget::Work,
    class_table::ClassTable,
    estimate::Estimator,
    memory::Memory,
    search::Search,
    shape::shape_key,
};
use crate::rules::{Code, Row};

/// What a proof may take of memory, in bytes, unless it is told otherwise.
pub const USUAL_MEMORY: usize = 2_000_000_000;

/// How far a proof has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The opening being tried: its number from 1, and out of how many.
    pub opening: (usize, usize),
    /// The least total that is still possible.
    pub lower: u32,
    /// The same for the opening being tried.
    pub lower_of_opening: u32,
    /// The best total found.
    pub upper: Option<u32>,
}

/// A proof that other threads can watch, and save, while it runs.
pub struct Proof {
    pub(super) start: Position,
    pub(super) limit: Limit,
    pub(super) memory: Arc<Memory>,
    room_for_table: usize,
    standing: Mutex<Standing>,
}

impl Proof {
    /// Among the strategies that never need more than `worst` guesses, if that is given.
    pub fn new(start: &Position, worst: Option<usize>, bytes: usize) -> Self {
        Self {
            start: start.clone(),
            limit: worst.map_or(Limit::NONE, |turns| Limit::new(turns, start.codes().len())),
            // The last tenth is for the lists of codes, and what the allocator keeps.
            memory: Arc::new(Memory::new(bytes / 10 * 4)),
            room_for_table: bytes / 2,
            standing: Mutex::default(),
        }
    }

    /// A strategy with the least total, or `None` if none keeps to the limit.
    pub fn run(&self) -> Option<Tree> {
        let mut prover = Prover { proof: self, table: None };
        Tree::grow(&self.start, &mut |position| prover.guess(position))
    }

    pub fn standing(&self) -> Standing {
        *self.standing.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How many sets of codes it knows something of.
    pub fn remembered(&self) -> usize {
        self.memory.count()
    }

    fn limit_at(&self, position: &Position) -> Limit {
        let played = &position.rows()[self.start.rows().len()..];
        played.iter().fold(self.limit, |limit, _| limit.after_a_guess())
    }

    fn key(&self, position: &Position) -> Vec<u32> {
        let limit = self.limit_at(position).for_codes(position.codes().len());
        shape_key(position.rules(), position.codes().iter().copied(), limit)
    }

    /// Changes the standing, if the position is the start.
    fn report(&self, position: &Position, change: impl FnOnce(&mut Standing)) {
        if position.rows() == self.start.rows() {
            change(&mut self.standing.lock().unwrap_or_else(PoisonError::into_inner));
        }
    }
}

struct Prover<'a> {
    proof: &'a Proof,
    /// The one table that there is room for, and the rows of its position.
    table: Option<(Vec<Row>, Search)>,
}

impl Prover<'_> {
    fn guess(&mut self, position: &Position) -> Option<Code> {
        let (limit, is_start) =
            (self.proof.limit_at(position), position.rows() == self.proof.start.rows());
        match self.search_of(position) {
            Some(search) if !is_start => Some(search.best_within(position, limit).ok()?.0),
            // A total that holds a penalty has lost a code.
            _ => {
                self.choose(position, if limit == Limit::NONE { u32::MAX } else { limit.penalty }).1
            }
        }
    }

    /// Raises a position's floor to its total, or else to no less than `cutoff`.
    fn solve(&mut self, position: &Position, cutoff: u32) -> Known {
        let (limit, key) = (self.proof.limit_at(position), self.proof.key(position));
        if let Some(known) =
            self.proof.memory.get(&key).filter(|it| it.is_exact || it.total >= cutoff)
        {
            return known;
        }
        let total = match self.search_of(position) {
            _ if limit.turns == 0 => cutoff,
            Some(search) => search.total(position, limit, cutoff).unwrap_or(cutoff),
            None => self.choose(position, cutoff).0,
        };
        let known = Known { total, is_exact: total < cutoff };
        self.proof.memory.put(&key, known);
        known
    }

    /// The least total below `cutoff` and the first guess that has it, or else `cutoff` and none.
    fn choose(&mut self, position: &Position, cutoff: u32) -> (u32, Option<Code>) {
        let proof = self.proof;
        let (breadth, ranked) = rank(position, proof.limit_at(position));
        let mut found = (cutoff, None);
        for (index, &(floor, guess)) in ranked.iter().enumerate() {
            let later = || ranked[index + 1..].iter().map(|it| it.0).fold(found.0, u32::min);
            let report = |lower_of_opening: u32| {
                proof.report(position, |standing| {
                    let (opening, upper) = ((index + 1, ranked.len()), found.1.map(|_| found.0));
                    *standing = Standing {
                        opening,
                        lower: later().min(lower_of_opening),
                        lower_of_opening,
                        upper,
                    };
                });
            };
            if floor < found.0 {
                let total = self.try_guess(position, guess, breadth, found.0, report);
                if total < found.0 {
                    found = (total, Some(guess));
                }
            }
        }
        found
    }

    /// The total after a guess, or some number no less than `cutoff`. `report` hears its floor rise.
    fn try_guess(
        &mut self,
        position: &Position,
        guess: Code,
        breadth: Breadth,
        cutoff: u32,
        report: impl Fn(u32),
    ) -> u32 {
        let with_floor = |next: Position| {
            let floor = Known::at_least(breadth.spread(next.codes().len() as u32, 1));
            (next, floor)
        };
        let mut parts: Vec<_> = position.split(guess).into_iter().map(with_floor).collect();
        parts.sort_by_key(|(next, _)| next.codes().len());
        let mut floor = parts
            .iter()
            .map(|it| it.1.total)
            .fold(position.codes().len() as u32, u32::saturating_add);
        let Ok(total) = raise_in_turn(
            &mut parts,
            |next| next.codes().len(),
            floor,
            cutoff,
            |next, known, cutoff| {
                report(floor);
                let raised = self.solve(next, cutoff).max(known);
                floor += raised.total - known.total;
                Ok::<_, Infallible>(raised)
            },
        );
        total
    }

    /// The search whose table holds a position's codes, if there is room for one.
    fn search_of(&mut self, position: &Position) -> Option<&Search> {
        if self.table.as_ref().is_none_or(|(rows, _)| !position.rows().starts_with(rows)) {
            self.table = None;
            let (codes, guesses) = (position.codes().len(), position.guesses());
            let bytes =
                ClassTable::bytes(codes, guesses.len(), position.rules().clue_count().min(codes));
            let table = (bytes <= self.proof.room_for_table || codes <= 2)
                .then(|| ClassTable::new(position, guesses))??;
            let search = Search::new(position, Arc::new(table), None, Work::MAX);
            self.table =
                Some((position.rows().to_vec(), search.sharing(Arc::clone(&self.proof.memory))));
        }
        self.table.as_ref().map(|(_, search)| search)
    }
}

/// How finely a position splits, and its distinct guesses after their floors, the most promising first.
fn rank(position: &Position, limit: Limit) -> (Breadth, Vec<(u32, Code)>) {
    let (is_distinct, size) = (position.distinct(), position.codes().len());
    let (columns, mut ids) = (position.columns(), Vec::new());
    let mut breadth = Breadth { by_member: 0, by_probe: 0, limit: limit.after_a_guess() };
    let mut splits = Vec::new();
    for &guess in position.guesses().iter().filter(|&&guess| is_distinct(guess)) {
        let mut sizes = vec![0_u32; position.rules().clue_ids()];
        columns.score(guess, &mut ids);
        let others = ids.iter().zip(position.codes()).filter(|&(_, &code)| code != guess);
        others.for_each(|(&id, _)| sizes[usize::from(id)] += 1);
        sizes.retain(|&it| it > 0);
        let most = if position.is_possible(guess) {
            &mut breadth.by_member
        } else {
            &mut breadth.by_probe
        };
        *most = (*most).max(sizes.len() as u32);
        if sizes != [size as u32] {
            splits.push((guess, sizes.into_boxed_slice()));
        }
    }
    let estimator = Estimator::new(position.rules(), size);
    splits.sort_by_cached_key(|(_, sizes)| {
        sizes.iter().map(|&it| estimator.total(it as usize)).sum::<u64>()
    });
    let floor = |sizes: &[u32]| {
        sizes.iter().map(|&it| breadth.spread(it, 1)).fold(size as u32, u32::saturating_add)
    };
    (breadth, splits.iter().map(|(guess, sizes)| (floor(sizes), *guess)).collect())
}

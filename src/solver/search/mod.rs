//! Branch and bound for the least total, within one table.

mod floors;
mod ranking;

use std::sync::{
    Arc,
    atomic::{AtomicU64, Ordering::Relaxed},
};

use super::{
    Position,
    bounds::{Breadth, Known, Limit, raise_in_turn},
    budget::{Budget, Exhausted, Work},
    class_table::{ClassTable, Member},
    estimate::Estimator,
    machine::try_in_order,
    memory::Memory,
    shape::shape_key,
    symmetry::Symmetry,
};
use crate::rules::{Code, Rules};

/// Other threads may help with a set of this many codes. For fewer, that is not worth its cost.
const WORTH_SHARING: usize = 50;

pub struct Search {
    rules: Rules,
    hard: bool,
    table: Arc<ClassTable>,
    estimator: Estimator,
    memory: Arc<Memory>,
    /// How many guesses to try in each position. Totals are the least possible only with `None`.
    width: Option<usize>,
    pub budget: Budget,
    is_shared: bool,
}

/// A set whose guesses are being tried.
struct Node<'a> {
    set: &'a [Member],
    symmetry: &'a Symmetry,
    breadth: Breadth,
    /// The least total that a subset of each size could have.
    floors: Vec<u32>,
}

impl Search {
    /// A search of the position that the table was made for, and of those that follow from it.
    pub fn new(
        position: &Position,
        table: Arc<ClassTable>,
        width: Option<usize>,
        work: Work,
    ) -> Self {
        let rules = position.rules();
        Self {
            rules,
            hard: position.is_hard(),
            estimator: Estimator::new(rules, table.members),
            table,
            memory: Arc::new(Memory::new(usize::MAX)),
            width,
            budget: Budget::of(work),
            is_shared: work == Work::MAX && width.is_none(),
        }
    }

    /// The same search, adding to what others have found. They must all be exact, and mind one limit.
    pub fn sharing(self, memory: Arc<Memory>) -> Self {
        Self { memory, ..self }
    }

    /// The best guess and its total.
    pub fn best(&self, position: &Position) -> Result<(Code, u32), Exhausted> {
        self.best_within(position, Limit::NONE)
    }

    /// The same under a limit, whose penalty must be the same throughout a search.
    pub fn best_within(&self, position: &Position, limit: Limit) -> Result<(Code, u32), Exhausted> {
        let set = self.table.members_of(position);
        let limit = limit.for_codes(set.len());
        let (total, guess) = match self.at_a_glance(&set, limit) {
            Ok((total, member)) => (total, Some(member.into())),
            Err(_) => {
                let floor = self.floor(&set, limit, self.table.most_classes as u8)?;
                let is_settled = floor.is_exact && self.width.is_none();
                let cutoff = if is_settled { floor.total + 1 } else { u32::MAX };
                self.choose(&set, position.symmetry(), limit, floor.total, cutoff)?
            }
        };
        Ok((self.table.guesses[guess.ok_or(Exhausted)?], total))
    }

    /// The position's total, or else some number no less than `cutoff`.
    pub fn total(&self, position: &Position, limit: Limit, cutoff: u32) -> Result<u32, Exhausted> {
        let set = self.table.members_of(position);
        let floor = self.floor(&set, limit.for_codes(set.len()), self.table.most_classes as u8)?;
        Ok(self.solve(&set, position.symmetry(), limit, floor, cutoff)?.total)
    }

    /// The total after a given guess, with the best play from there on.
    pub fn total_of(
        &self,
        position: &Position,
        guess: Code,
        limit: Limit,
    ) -> Result<u32, Exhausted> {
        let (first, rest) = (position.codes().len() as u32, limit.after_a_guess());
        position.split(guess).iter().try_fold(first, |total, next| match rest.turns {
            0 => Ok(total + next.codes().len() as u32 * rest.penalty),
            _ => Ok(total + self.total(next, rest, u32::MAX)?),
        })
    }

    /// Raises a set's floor to its total, or else to no less than `cutoff`.
    fn solve(
        &self,
        set: &[Member],
        symmetry: &Symmetry,
        limit: Limit,
        floor: Known,
        cutoff: u32,
    ) -> Result<Known, Exhausted> {
        if floor.is_exact || floor.total >= cutoff {
            return Ok(floor);
        }
        let limit = limit.for_codes(set.len());
        let (total, guess) = self.choose(set, symmetry, limit, floor.total, cutoff)?;
        let known = Known { total, is_exact: guess.is_some() };
        self.memory.put(&self.key(set, limit), known);
        Ok(known)
    }

    /// The least total below `cutoff` and the first guess that has it, or else `cutoff` and none.
    fn choose(
        &self,
        set: &[Member],
        symmetry: &Symmetry,
        limit: Limit,
        floor: u32,
        cutoff: u32,
    ) -> Result<(u32, Option<usize>), Exhausted> {
        let (counts, breadth) = self.survey(set, limit)?;
        let floors = (0..=set.len() as u32).map(|size| breadth.spread(size, 1)).collect();
        let node = Node { set, symmetry, breadth, floors };
        let mut found = (cutoff, None);

        // The guesses that split most finely go first: what they reach rules out most others unseen.
        let finest = breadth.finest();
        let bands = match self.width {
            None => vec![finest..=finest, 2..=finest - 1],
            Some(_) => vec![finest.saturating_sub(finest / 8 + 2).max(2)..=finest],
        };
        for band in bands {
            if found.0 > floor {
                let ranked =
                    self.rank(&node, self.hopefuls(&node, &counts, band, found.0), found.0)?;
                found = self
                    .race(&node, &ranked, floor, found.0)?
                    .map_or(found, |(total, guess)| (total, Some(guess)));
            }
        }
        Ok(found)
    }

    /// The first of the ranked guesses with the least total below `cutoff`, however threads interleave.
    fn race(
        &self,
        node: &Node,
        ranked: &[(u32, usize)],
        floor: u32,
        cutoff: u32,
    ) -> Result<Option<(u32, usize)>, Exhausted> {
        // The total in the high half, and the guess's number in the low.
        let leader = AtomicU64::new(u64::from(cutoff) << 32);
        let run = |index: usize| {
            let (number, (floor_of_guess, guess), best) =
                (index as u64 + 1, ranked[index], leader.load(Relaxed));
            let cutoff = (best >> 32) as u32 + u32::from(number < u64::from(best as u32));
            if floor_of_guess.max(floor) < cutoff {
                let total = self.try_guess(node, guess, cutoff)?;
                if total < cutoff {
                    leader.fetch_min(u64::from(total) << 32 | number, Relaxed);
                }
            }
            Ok(())
        };
        // The favorite goes alone, so that the others have its total to beat.
        let favorites = ranked.len().min(1);
        try_in_order(0..favorites, false, run)?;
        try_in_order(
            favorites..ranked.len(),
            self.is_shared && node.set.len() >= WORTH_SHARING,
            run,
        )?;
        let best = leader.into_inner();
        Ok((best as u32 as usize)
            .checked_sub(1)
            .map(|index| ((best >> 32) as u32, ranked[index].1)))
    }

    /// The total after a guess, or some number no less than `cutoff`.
    fn try_guess(&self, node: &Node, guess: usize, cutoff: u32) -> Result<u32, Exhausted> {
        let Node { set, symmetry, breadth, floors } = node;
        self.budget.spend(set.len() * 10 + 300)?;
        let (table, rest) = (&self.table, breadth.limit);
        let (grouped, ends) = table.group(set, guess);
        let unknown = |size: usize| Known::at_least(floors[size]);
        let mut parts: Vec<_> = ends
            .windows(2)
            .map(|it| &grouped[it[0]..it[1]])
            .map(|part| (part, unknown(part.len())))
            .collect();
        let mut total = set.len() as u32 + parts.iter().map(|(_, it)| it.total).sum::<u32>();
        parts.retain(|(part, _)| part.len() > 2);
        parts.sort_by_key(|(part, _)| part.len());

        // Raising each class to a floor of its own is cheap, and refutes most guesses.
        for (part, known) in &mut parts {
            let raised =
                self.floor(part, rest.for_codes(part.len()), breadth.finest())?.max(*known);
            total += raised.total - std::mem::replace(known, raised).total;
            if total >= cutoff {
                return Ok(total);
            }
        }
        raise_in_turn(
            &mut parts,
            |part| part.len(),
            total,
            cutoff,
            |part, known, cutoff| {
                let row = self.rules.row(table.guesses[usize::from(part[0])], table.guesses[guess]);
                self.solve(part, &symmetry.after(row), rest, known, cutoff)
            },
        )
    }

    /// The turns that are left, and the set. A narrow search lacks most relabeled guesses, so it
    /// cannot take one set for another.
    fn key(&self, set: &[Member], limit: Limit) -> Vec<u32> {
        let codes = set.iter().map(|&it| self.table.guesses[usize::from(it)]);
        match self.width {
            None => shape_key(self.rules, codes, limit),
            Some(_) => [limit.turns].into_iter().chain(codes.map(Code::bits)).collect(),
        }
    }
}

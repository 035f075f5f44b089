//! Branch and bound for the most points in a race.
//!
//! It looks for the least *shortfall*: the points by which some codes fall short of all being hit at
//! once. Each of our turns sees how the other side then stands, so a set is solved for each stage.

use std::sync::Arc;

use super::pace::{Pace, Stage};
use crate::{
    rules::{Code, Rules},
    solver::{
        Position,
        bounds::{Breadth, Known, Limit, raise_in_turn},
        budget::{Budget, Exhausted},
        class_table::{ClassTable, Member},
        kernel::Classes,
        memory::Memory,
        symmetry::Symmetry,
    },
};

pub struct Search {
    rules: Rules,
    table: Arc<ClassTable>,
    pace: Pace,
    memory: Memory,
    pub budget: Budget,
}

/// A set of codes at a stage.
#[derive(Clone, Copy)]
struct Node<'a> {
    set: &'a [Member],
    stage: usize,
    breadth: Breadth,
    symmetry: &'a Symmetry,
}

impl Search {
    /// A search of the position that the table was made for.
    pub fn new(rules: Rules, table: Arc<ClassTable>, pace: Pace) -> Self {
        Self { rules, table, pace, memory: Memory::new(usize::MAX), budget: Budget::default() }
    }

    pub fn now(&self) -> &Stage {
        &self.pace.stages[self.pace.now]
    }

    /// The shortfall after a guess that leaves these classes, with the best play from there on.
    pub fn shortfall_after(&self, classes: &[Position]) -> Result<u32, Exhausted> {
        let mut shortfall = 0;
        for class in classes {
            let set = &self.table.members_of(class);
            let (breadth, symmetry) = (self.breadth(set, u8::MAX)?, class.symmetry());
            shortfall += self.now().delays[0] * set.len() as u32;
            for &(stage, times) in &self.now().next {
                let node = Node { set, stage, breadth, symmetry };
                shortfall += times * self.solve(node, self.floor(node), u32::MAX)?.total;
            }
        }
        Ok(shortfall)
    }

    /// Replaces a guess and its shortfall with each better one that it finds.
    pub fn improve(&self, position: &Position, best: &mut (Code, u32)) -> Result<(), Exhausted> {
        let set = &self.table.members_of(position);
        let (breadth, symmetry) = (self.breadth(set, u8::MAX)?, position.symmetry());
        self.choose(Node { set, stage: self.pace.now, breadth, symmetry }, best)
    }

    /// Raises a node's floor to its shortfall, or else to no less than `cutoff`.
    fn solve(&self, node: Node, floor: Known, cutoff: u32) -> Result<Known, Exhausted> {
        if floor.is_exact || floor.total >= cutoff {
            return Ok(floor);
        }
        let members = node.set.iter().map(|&it| u32::from(it));
        let key: Vec<_> = [node.stage as u32].into_iter().chain(members).collect();
        if let Some(known) = self.memory.get(&key).filter(|it| it.is_exact || it.total >= cutoff) {
            return Ok(known);
        }
        let mut best = (self.table.guesses[0], cutoff);
        self.choose(node, &mut best)?;
        let known = Known { total: best.1, is_exact: best.1 < cutoff };
        self.memory.put(&key, known);
        Ok(known)
    }

    fn choose(&self, node: Node, best: &mut (Code, u32)) -> Result<(), Exhausted> {
        let floor = self.floor(node).total;
        if floor >= best.1 {
            return Ok(());
        }
        for (_, guess, floor_of_guess) in self.rank(node, best.1)? {
            if floor_of_guess.max(floor) < best.1 {
                let shortfall = self.try_guess(node, guess as usize, floor_of_guess, best.1)?;
                if shortfall < best.1 {
                    *best = (self.table.guesses[guess as usize], shortfall);
                }
            }
        }
        Ok(())
    }

    /// The distinct guesses that could beat the cutoff, the most promising first, with their floors.
    fn rank(&self, node: Node, cutoff: u32) -> Result<Vec<(u64, u32, u32)>, Exhausted> {
        let (table, Node { set, breadth, .. }) = (&self.table, node);
        let (size, delays) = (set.len() as u32, &self.pace.stages[node.stage].delays);
        self.budget.spend((set.len() + 40) * table.lines_per_member())?;
        let is_distinct = node.symmetry.filter(table.symbols_alive(set));
        let floors: Vec<_> = (0..=size).map(|it| spread(&delays[1..], breadth, it, 1)).collect();
        let fewest_classes = [0, 1].map(|wins| {
            let is_enough = |&it: &u32| floor_of_guess(delays, breadth, size - wins, it) < cutoff;
            (2 - 2 * wins..=size).find(is_enough).map_or(u32::MAX, |classes| classes + wins)
        });
        let (mut ranked, mut ids) = (Vec::new(), vec![0; set.len()]);
        let (mut sizes, mut members) = (Classes::of(table.most_classes), set.iter().peekable());
        for (guess, classes) in table.count_classes(set).into_iter().enumerate() {
            let wins = u32::from(members.next_if(|&&it| usize::from(it) == guess).is_some());
            if u32::from(classes) < fewest_classes[wins as usize]
                || !is_distinct(table.guesses[guess])
            {
                continue;
            }
            self.budget.spend(set.len() * 2 + 80)?;
            ids.iter_mut().zip(set).for_each(|(id, &member)| *id = table.class(member, guess));
            // One pass sums the floors in the high half, and in the low how uneven the classes are.
            let sum = sizes.sum(&ids, |it| u64::from(floors[it]) << 32 | (it * it) as u64);
            let promise = sum + (u64::from(delays[0] * (size - wins)) << 32) - u64::from(wins);
            let floor = (promise >> 32) as u32;
            if floor < cutoff {
                ranked.push((promise, guess as u32, floor));
            }
        }
        ranked.sort_unstable();
        Ok(ranked)
    }

    /// The shortfall after a guess, or some number no less than `cutoff`.
    fn try_guess(
        &self,
        node: Node,
        guess: usize,
        floor: u32,
        cutoff: u32,
    ) -> Result<u32, Exhausted> {
        self.budget.spend(node.set.len() * 10 + 300)?;
        let Stage { delays, next, .. } = &self.pace.stages[node.stage];
        let (grouped, ends) = self.table.group(node.set, guess);
        let (mut shortfall, mut parts) = (floor, Vec::new());
        for set in ends.windows(2).map(|it| &grouped[it[0]..it[1]]).filter(|it| it.len() > 2) {
            let breadth = self.breadth(set, node.breadth.finest())?;
            shortfall -= spread(&delays[1..], node.breadth, set.len() as u32, 1);
            for &(stage, times) in next {
                let part = Node { set, stage, breadth, ..node };
                let known = self.floor(part);
                shortfall += times * known.total;
                parts.push(((part, times), Known { total: times * known.total, ..known }));
            }
            if shortfall >= cutoff {
                return Ok(shortfall);
            }
        }
        let code = |index: usize| self.table.guesses[index];
        let solve = |&(part, times): &(Node, u32), known: Known, cutoff: u32| {
            let symmetry =
                &node.symmetry.after(self.rules.row(code(part.set[0].into()), code(guess)));
            let floor = Known { total: known.total / times, ..known };
            let raised = self.solve(Node { symmetry, ..part }, floor, cutoff.div_ceil(times))?;
            Ok(Known { total: times * raised.total, ..raised })
        };
        raise_in_turn(&mut parts, |(part, _)| part.set.len(), shortfall, cutoff, solve)
    }

    /// How finely guesses split a set. None makes more than `widest` classes of it.
    fn breadth(&self, set: &[Member], widest: u8) -> Result<Breadth, Exhausted> {
        let (finest, size) = (self.table.most_classes_by_members(set), set.len());
        // A probe matters only if it does better than that.
        let ceiling = widest.min(size.min(self.table.most_classes) as u8);
        let (by_probe, lines) = match finest < ceiling.into() {
            true => self.table.most_classes_of(set, ceiling),
            false => (ceiling, 0),
        };
        self.budget.spend((size + 4) * (lines + 20) + 100)?;
        Ok(Breadth { by_member: finest - 1, by_probe: by_probe.into(), limit: Limit::NONE })
    }

    /// What a node's breadth says of its shortfall.
    fn floor(&self, Node { set, stage, breadth, .. }: Node) -> Known {
        let (size, delays) = (set.len() as u32, &self.pace.stages[stage].delays);
        // It is reached if no later turn counts, or if the next is sure to find all but one code.
        let by = |codes: u32, classes: u32| Known {
            total: floor_of_guess(delays, breadth, codes, classes),
            is_exact: delays.len() <= 2 || codes <= classes + 1,
        };
        let (by_member, by_probe) = (by(size - 1, breadth.by_member), by(size, breadth.by_probe));
        if by_member.total <= by_probe.total { by_member } else { by_probe }
    }
}

/// The least shortfall after a guess that misses so many codes, and makes so many classes of them.
fn floor_of_guess(delays: &[u32], breadth: Breadth, codes: u32, classes: u32) -> u32 {
    delays[0] * codes + spread(&delays[1..], breadth, codes, classes)
}

/// The least shortfall of codes spread over some classes: by each turn, only so many are found.
fn spread(delays: &[u32], breadth: Breadth, codes: u32, classes: u32) -> u32 {
    let (mut shortfall, mut found) = (0, 0);
    for delay in delays {
        found = breadth.found_after(found);
        let Some(missed) = codes.checked_sub(classes.max(1) * found) else { break };
        shortfall += delay * missed;
    }
    shortfall
}

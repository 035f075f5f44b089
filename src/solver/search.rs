//! Branch and bound for the least total.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{
    Position, Progress,
    bounds::{Breadth, Limit},
    class_table::{ClassTable, Member},
    estimate::{Estimator, ONE},
    kernel::Classes,
    symmetry::{Symmetry, symbols_in},
};
use crate::rules::{Code, MAX_GUESSES, Rules};

/// Work is counted, not timed, so that every device stops at the same point.
/// A unit takes about a nanosecond.
pub type Work = u64;

/// The search ran out of work.
#[derive(Debug)]
pub struct Exhausted;

/// What is known of a set's least total.
#[derive(Clone, Copy)]
struct Known {
    /// The total itself if there is a `best` guess, and otherwise a lower bound.
    total: u32,
    best: Option<u32>,
}

pub struct Search<'a> {
    rules: Rules,
    hard: bool,
    table: Rc<ClassTable>,
    estimator: Estimator,
    classes: Classes,
    /// Keyed by the sets themselves, so that no clash of hashes can spoil a proof.
    /// There is a map for no limit, and then one for each number of turns left.
    known: Vec<FxHashMap<Box<[Member]>, Known>>,
    /// How many guesses to try in each position. Totals are the least possible only with `None`.
    width: Option<usize>,
    pub work_left: Work,
    pub progress: Option<Progress<'a>>,
}

impl Search<'_> {
    /// A search of the position that the table was made for, and of those that follow from it.
    pub fn new(
        position: &Position,
        table: Rc<ClassTable>,
        width: Option<usize>,
        work: Work,
    ) -> Self {
        let rules = position.rules();
        Self {
            rules,
            hard: position.is_hard(),
            estimator: Estimator::new(rules, table.members),
            classes: Classes::new(rules),
            table,
            known: vec![FxHashMap::default(); MAX_GUESSES + 1],
            width,
            work_left: work,
            progress: None,
        }
    }

    /// The best guess and its total.
    pub fn best(&mut self, position: &Position) -> Result<(Code, u32), Exhausted> {
        self.best_within(position, Limit::NONE)
    }

    /// The same under a limit, whose penalty must be the same throughout a search.
    pub fn best_within(
        &mut self,
        position: &Position,
        limit: Limit,
    ) -> Result<(Code, u32), Exhausted> {
        let members = &self.table.guesses[..self.table.members];
        let index = |code| members.partition_point(|member| member < code) as Member;
        let set: Vec<_> = position.codes().iter().map(index).collect();
        let Known { total, best } = self.solve(&set, position.symmetry(), limit, u32::MAX)?;
        Ok((self.table.guesses[best.ok_or(Exhausted)? as usize], total))
    }

    /// The total after a given guess, with the best play from there on.
    pub fn total_of(
        &mut self,
        position: &Position,
        guess: Code,
        limit: Limit,
    ) -> Result<u32, Exhausted> {
        let (first, rest) = (position.codes().len() as u32, limit.after_a_guess());
        position.split(guess).iter().try_fold(first, |total, next| match rest.turns {
            0 => Ok(total + next.codes().len() as u32 * rest.penalty),
            _ => Ok(total + self.best_within(next, rest)?.1),
        })
    }

    /// Finds the set's total, or else that it is no less than `cutoff`.
    fn solve(
        &mut self,
        set: &[Member],
        symmetry: &Symmetry,
        limit: Limit,
        cutoff: u32,
    ) -> Result<Known, Exhausted> {
        let limit = limit.for_codes(set.len());
        let floor = self.floor(set, limit)?;
        if floor.best.is_some() || floor.total >= cutoff {
            return Ok(floor);
        }
        let (counts, breadth) = self.survey(set, limit)?;
        let floors: Vec<_> = (0..=set.len() as u32).map(|size| breadth.spread(size, 1)).collect();
        let mut found = Known { total: cutoff, best: None };

        // The guesses that split most finely go first: what they reach rules out most others unseen.
        let finest = breadth.by_probe.max(breadth.by_member + 1) as u8;
        let bands = match self.width {
            None => vec![finest..=finest, 2..=finest - 1],
            Some(_) => vec![finest.saturating_sub(finest / 8 + 2).max(2)..=finest],
        };
        for band in bands {
            let in_band = self.hopefuls(set, &counts, band, breadth, found.total);
            for (floor_of_guess, guess) in
                self.rank(set, symmetry, in_band, &floors, found.total)?
            {
                if floor_of_guess < found.total && floor.total < found.total {
                    let total =
                        self.try_guess(set, symmetry, guess, &floors, breadth.limit, found.total)?;
                    if total < found.total {
                        found = Known { total, best: Some(guess as u32) };
                    }
                }
            }
            if found.total <= floor.total {
                break;
            }
        }
        self.known(limit).insert(set.into(), found);
        Ok(found)
    }

    /// The guesses with a number of classes in `band` that their number alone does not rule out.
    fn hopefuls(
        &self,
        set: &[Member],
        counts: &[u8],
        band: std::ops::RangeInclusive<u8>,
        breadth: Breadth,
        cutoff: u32,
    ) -> Vec<(usize, bool)> {
        let enough = |can_win: bool| {
            let floor = |count: u8| {
                breadth.floor_of_guess(
                    set.len() as u32,
                    u32::from(count - u8::from(can_win)),
                    can_win,
                )
            };
            band.clone().find(|&count| floor(count) < cutoff).map(|fewest| fewest..=*band.end())
        };
        let mut hopefuls = Vec::new();
        if let Some(enough) = enough(true) {
            let members = set.iter().map(|&member| usize::from(member));
            hopefuls
                .extend(members.filter(|&it| enough.contains(&counts[it])).map(|it| (it, true)));
        }
        if let Some(enough) = enough(false).filter(|_| !self.hard) {
            let is_probe = |guess: usize| {
                guess >= self.table.members || set.binary_search(&(guess as Member)).is_err()
            };
            let probes =
                (0..counts.len()).filter(|&it| enough.contains(&counts[it]) && is_probe(it));
            hopefuls.extend(probes.map(|it| (it, false)));
        }
        hopefuls
    }

    /// The distinct guesses that could beat the cutoff, each after its floor, the most promising first.
    fn rank(
        &mut self,
        set: &[Member],
        symmetry: &Symmetry,
        hopefuls: Vec<(usize, bool)>,
        floors: &[u32],
        cutoff: u32,
    ) -> Result<Vec<(u32, usize)>, Exhausted> {
        let table = Rc::clone(&self.table);
        let is_distinct = symmetry.filter(
            set.iter().fold(0, |alive, &it| alive | symbols_in(table.guesses[usize::from(it)])),
        );
        // One pass sums two things: the estimate in the high bits, and the floor in the low.
        const FLOOR_BITS: u32 = 28;
        let both: Vec<_> = (0..=set.len())
            .map(|size| self.estimator.total(size) << FLOOR_BITS | u64::from(floors[size]))
            .collect();
        let (mut ranked, mut ids) = (Vec::new(), vec![0; set.len()]);
        self.spend(hopefuls.len() * 20)?;
        for (guess, can_win) in
            hopefuls.into_iter().filter(|&(guess, _)| is_distinct(table.guesses[guess]))
        {
            self.spend(set.len() * 2 + 60)?;
            let classes = table.classes(guess);
            ids.iter_mut().zip(set).for_each(|(id, &member)| *id = classes[usize::from(member)]);
            let sum = self.classes.sum(&ids, |size| both[size])
                - if can_win { ONE << FLOOR_BITS | 1 } else { 0 };
            let floor = set.len() as u32 + (sum % (1 << FLOOR_BITS)) as u32;
            if floor < cutoff {
                ranked.push((sum, guess as u32, floor));
            }
        }
        ranked.sort_unstable();
        ranked.truncate(self.width.unwrap_or(usize::MAX));
        Ok(ranked.into_iter().map(|(_, guess, floor)| (floor, guess as usize)).collect())
    }

    /// The total after a guess, or some number no less than `cutoff`. `rest` is the limit after it.
    fn try_guess(
        &mut self,
        set: &[Member],
        symmetry: &Symmetry,
        guess: usize,
        floors: &[u32],
        rest: Limit,
        cutoff: u32,
    ) -> Result<u32, Exhausted> {
        self.spend(set.len() * 10 + 300)?;
        let table = Rc::clone(&self.table);
        let grouped = group(set, table.classes(guess), guess);
        let classes = table.classes(guess);
        let same_class =
            |a: &Member, b: &Member| classes[usize::from(*a)] == classes[usize::from(*b)];
        let mut parts: Vec<_> =
            grouped.chunk_by(same_class).map(|part| (part, floors[part.len()])).collect();
        let mut total = set.len() as u32 + parts.iter().map(|(_, floor)| floor).sum::<u32>();
        parts.retain(|(part, _)| part.len() > 2);
        parts.sort_by_key(|(part, _)| std::cmp::Reverse(part.len()));

        // Raising each class to a floor of its own is cheap, and refutes most guesses.
        for (part, floor) in &mut parts {
            let raised = self.floor(part, rest.for_codes(part.len()))?.total.max(*floor);
            total += raised - std::mem::replace(floor, raised);
            if total >= cutoff {
                return Ok(total);
            }
        }
        let mut solved = 0;
        for (part, floor) in parts {
            let row = self.rules.row(table.guesses[usize::from(part[0])], table.guesses[guess]);
            let others = total - floor;
            total = others + self.solve(part, &symmetry.after(row), rest, cutoff - others)?.total;
            if total >= cutoff {
                break;
            }
            solved += part.len();
            if let Some(progress) = self.progress.as_mut().filter(|_| set.len() == table.members) {
                progress(solved, set.len());
            }
        }
        Ok(total)
    }

    /// What can be said of a set without trying a guess to the end.
    fn floor(&mut self, set: &[Member], limit: Limit) -> Result<Known, Exhausted> {
        self.spend(set.len() * 8 + 80)?;
        if limit.turns == 1 {
            let size = set.len() as u32;
            return Ok(Known {
                total: size + (size - 1) * limit.penalty,
                best: Some(set[0].into()),
            });
        }
        // The pair that a member leaves takes a third turn.
        let quick = self
            .nearly_separated(set)
            .filter(|it| limit.turns > 2 || it.total < 2 * set.len() as u32);
        if let Some(known) = quick.or_else(|| self.known(limit).get(set).copied()) {
            return Ok(known);
        }
        let (counts, breadth) = self.survey(set, limit)?;
        let size = set.len() as u32;
        // With no member to do better, a probe that separates every code is best.
        let separator =
            (breadth.by_probe == size).then(|| counts.iter().position(|&it| u32::from(it) == size));
        let known =
            Known { total: breadth.floor(size), best: separator.flatten().map(|it| it as u32) };
        self.known(limit).insert(set.into(), known);
        Ok(known)
    }

    /// A member that separates all the others is best. Failing that, so is one that leaves a single pair.
    fn nearly_separated(&self, set: &[Member]) -> Option<Known> {
        if set.len() > self.table.most_classes + 1 {
            return None;
        }
        let mut runner_up = None;
        for &member in set {
            let classes = self.table.classes(member.into());
            let mut met = [0u64; 4];
            let clashes = set.iter().filter(|&&other| {
                let class = classes[usize::from(other)];
                let (word, bit) = (&mut met[usize::from(class / 64)], 1 << (class % 64));
                std::mem::replace(word, *word | bit) & bit != 0
            });
            let known = |clashes| {
                Some(Known { total: 2 * set.len() as u32 - 1 + clashes, best: Some(member.into()) })
            };
            match clashes.take(2).count() {
                0 => return known(0),
                1 => runner_up = runner_up.or(known(1)),
                _ => {}
            }
        }
        runner_up
    }

    /// How many classes each guess splits the set into, and the most that any does.
    fn survey(&mut self, set: &[Member], limit: Limit) -> Result<(Vec<u8>, Breadth), Exhausted> {
        self.spend((set.len() * 3 + 40) * self.table.lines_per_member())?;
        let mut counts = self.table.count_classes(set);
        let of_members: Vec<_> =
            set.iter().map(|&it| std::mem::take(&mut counts[usize::from(it)])).collect();
        let most = |counts: &[u8]| u32::from(counts.iter().fold(1, |most, &count| most.max(count)));
        let breadth = Breadth {
            by_member: most(&of_members) - 1,
            by_probe: if self.hard { 0 } else { most(&counts) },
            limit: limit.after_a_guess(),
        };
        set.iter().zip(of_members).for_each(|(&it, count)| counts[usize::from(it)] = count);
        Ok((counts, breadth))
    }

    fn known(&mut self, limit: Limit) -> &mut FxHashMap<Box<[Member]>, Known> {
        &mut self.known[if limit == Limit::NONE { 0 } else { limit.turns as usize }]
    }

    fn spend(&mut self, work: usize) -> Result<(), Exhausted> {
        self.work_left = self.work_left.saturating_sub(work as Work);
        if self.work_left == 0 { Err(Exhausted) } else { Ok(()) }
    }
}

/// The set without the guess, sorted by class and in order within each.
fn group(set: &[Member], classes: &[u8], guess: usize) -> Vec<Member> {
    let others = set.iter().filter(|&&member| usize::from(member) != guess);
    let mut keyed: Vec<_> =
        others.map(|&it| u32::from(classes[usize::from(it)]) << 16 | u32::from(it)).collect();
    keyed.sort_unstable();
    keyed.into_iter().map(|key| key as Member).collect()
}

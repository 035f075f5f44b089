//! Which guesses are worth trying, and in what order.

use std::ops::RangeInclusive;

use super::{Exhausted, Node, Search};
use crate::solver::{class_table::Member, estimate::ONE, kernel::Classes};

impl Search {
    /// The guesses with a number of classes in `band` that their number alone does not rule out.
    pub(super) fn hopefuls(
        &self,
        &Node { set, breadth, .. }: &Node,
        counts: &[u8],
        band: RangeInclusive<u8>,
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
    pub(super) fn rank(
        &self,
        Node { set, symmetry, floors, .. }: &Node,
        hopefuls: Vec<(usize, bool)>,
        cutoff: u32,
    ) -> Result<Vec<(u32, usize)>, Exhausted> {
        let table = &self.table;
        let is_distinct = symmetry.filter(table.symbols_alive(set));
        // One pass sums two things: the estimate in the high bits, and the floor in the low.
        const FLOOR_BITS: u32 = 30;
        let both: Vec<_> = (0..=set.len())
            .map(|size| self.estimator.total(size) << FLOOR_BITS | u64::from(floors[size]))
            .collect();
        let (mut ranked, mut ids, mut sizes) =
            (Vec::new(), vec![0; set.len()], Classes::of(table.most_classes));
        self.budget.spend(hopefuls.len() * 20)?;
        for (guess, can_win) in
            hopefuls.into_iter().filter(|&(guess, _)| is_distinct(table.guesses[guess]))
        {
            self.budget.spend(set.len() * 2 + 60)?;
            ids.iter_mut().zip(*set).for_each(|(id, &member)| *id = table.class(member, guess));
            let sum = sizes.sum(&ids, |size| both[size])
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
}

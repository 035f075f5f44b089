//! What can be said of a set from how finely guesses split it.

use super::{Exhausted, Search};
use crate::solver::{
    bounds::{Breadth, Known, Limit},
    class_table::Member,
};

impl Search {
    /// What can be said of a set without trying a guess to the end. No guess makes more than
    /// `widest` classes of it.
    pub(super) fn floor(
        &self,
        set: &[Member],
        limit: Limit,
        widest: u8,
    ) -> Result<Known, Exhausted> {
        self.budget.spend(set.len() * 8 + 80)?;
        let size = set.len() as u32;
        let finest_member = match self.at_a_glance(set, limit) {
            Ok((total, _)) => return Ok(Known { total, is_exact: true }),
            Err(classes) => classes,
        };
        self.budget.spend(set.len() * 30 + 300)?;
        let key = self.key(set, limit);
        if let Some(known) = self.memory.get(&key) {
            return Ok(known);
        }
        let finest_member =
            finest_member.unwrap_or_else(|| self.table.most_classes_by_members(set));
        let (by_probe, lines) = if self.hard {
            (0, 0)
        } else {
            self.table.most_classes_of(set, widest.min(size.min(255) as u8))
        };
        self.budget.spend((set.len() + 4) * lines)?;
        let breadth = Breadth {
            by_member: finest_member - 1,
            by_probe: by_probe.into(),
            limit: limit.after_a_guess(),
        };
        // With no member to do better, a probe that separates every code is best.
        let known = Known { total: breadth.floor(size), is_exact: breadth.by_probe == size };
        self.memory.put(&key, known);
        Ok(known)
    }

    /// The total and the best guess, where that is plainly a member: one that separates all the
    /// others, or failing that, one that leaves a single pair. Otherwise the most classes that a
    /// member makes, if they were counted.
    pub(super) fn at_a_glance(
        &self,
        set: &[Member],
        limit: Limit,
    ) -> Result<(u32, Member), Option<u32>> {
        let size = set.len() as u32;
        if limit.turns == 1 {
            return Ok((size + (size - 1).saturating_mul(limit.penalty).min(1 << 30), set[0]));
        }
        if set.len() > self.table.most_classes + 1 {
            return Err(None);
        }
        let mut best = (0, set[0]);
        for &member in set {
            let classes = self.table.count_of(member.into(), set);
            if classes == size {
                return Ok((2 * size - 1, member));
            }
            if classes > best.0 {
                best = (classes, member);
            }
        }
        // The pair takes a third turn.
        if best.0 == size - 1 && limit.turns > 2 {
            Ok((2 * size, best.1))
        } else {
            Err(Some(best.0))
        }
    }

    /// How many classes each guess splits the set into, and the most that any does.
    pub(super) fn survey(
        &self,
        set: &[Member],
        limit: Limit,
    ) -> Result<(Vec<u8>, Breadth), Exhausted> {
        self.budget.spend((set.len() + 8) * self.table.lines_per_member())?;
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
}

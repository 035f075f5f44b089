//! Lower bounds on a set's total, from how finely it can be split.

/// Floors stop growing here, so that they can be summed. A lower bound may always be lowered.
const HIGHEST_FLOOR: u32 = 1 << 24;

/// The guesses that a game has left. Each code that is not found in time adds a penalty to the
/// total, so large that the least total is first of all the most wins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Limit {
    pub turns: u32,
    pub penalty: u32,
}

impl Limit {
    pub const NONE: Self = Self { turns: u32::MAX, penalty: 0 };

    pub fn new(turns: usize, codes: usize) -> Self {
        Self { turns: turns as u32, penalty: (turns * codes + 1) as u32 }
    }

    pub fn after_a_guess(self) -> Self {
        if self == Self::NONE { self } else { Self { turns: self.turns - 1, ..self } }
    }

    /// With a turn for each code, the best play never runs out.
    pub fn for_codes(self, codes: usize) -> Self {
        if self.turns as usize >= codes { Self::NONE } else { self }
    }
}

/// The most classes, a win aside, that guesses split a set into. No subset splits more finely.
#[derive(Clone, Copy)]
pub struct Breadth {
    /// By a code of the set, which might also win.
    pub by_member: u32,
    /// By any other guess.
    pub by_probe: u32,
    /// The limit once the first guess has been made.
    pub limit: Limit,
}

impl Breadth {
    /// The most classes, a win included.
    pub fn finest(self) -> u8 {
        self.by_probe.max(self.by_member + 1) as u8
    }

    /// The least total that the set itself could have.
    pub fn floor(self, size: u32) -> u32 {
        let by_probe = (self.by_probe > 0).then(|| self.floor_of_guess(size, self.by_probe, false));
        self.floor_of_guess(size, self.by_member, true).min(by_probe.unwrap_or(u32::MAX))
    }

    /// The least total after a guess that makes so many classes, a win aside.
    pub fn floor_of_guess(self, size: u32, classes: u32, can_win: bool) -> u32 {
        size + self.spread(size - u32::from(can_win), classes.max(1))
    }

    /// The least total of codes spread over some classes: each turn, every code not yet found costs
    /// a guess, and only so many can have been found.
    pub fn spread(self, codes: u32, classes: u32) -> u32 {
        let (mut total, mut found, mut turns) = (0, 0, self.limit.turns);
        while classes * found < codes {
            if turns == 0 {
                let penalties = (codes - classes * found).saturating_mul(self.limit.penalty);
                return total + penalties.min(HIGHEST_FLOOR);
            }
            turns -= 1;
            total += codes - classes * found;
            found = self.found_after(found);
        }
        total
    }

    /// The most codes of a class that can be found with one more guess than finds so many.
    pub fn found_after(self, found: u32) -> u32 {
        (1 + self.by_member.max(1) * found).max(self.by_probe * found)
    }
}

/// What is known of a set's least total. More knowledge sorts later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Known {
    pub total: u32,
    /// Otherwise the total is a lower bound.
    pub is_exact: bool,
}

impl Known {
    pub fn at_least(total: u32) -> Self {
        Self { total, is_exact: false }
    }
}

/// Raises the floors of a guess's classes, the smallest first, until its total is exact or reaches
/// `cutoff`. `solve` raises one to its total, or to a cutoff of its own.
///
/// Raising a floor a little is far cheaper than raising it all the way. So each class is first asked
/// for just its share of what is missing, and only then for all of it.
pub fn raise_in_turn<P, E>(
    parts: &mut [(P, Known)],
    size_of: impl Fn(&P) -> usize,
    mut total: u32,
    cutoff: u32,
    mut solve: impl FnMut(&P, Known, u32) -> Result<Known, E>,
) -> Result<u32, E> {
    for asks_for_all in [false, true] {
        let mut unasked: u64 =
            parts.iter().filter(|it| !it.1.is_exact).map(|it| size_of(&it.0) as u64).sum();
        for (part, known) in parts.iter_mut().filter(|it| !it.1.is_exact) {
            if total >= cutoff {
                return Ok(total);
            }
            let (missing, size) = (cutoff - total, size_of(part) as u64);
            let share = if asks_for_all {
                missing
            } else {
                (u64::from(missing) * size).div_ceil(unasked) as u32
            };
            unasked -= size;
            let raised = solve(part, *known, known.total + share)?.max(*known);
            total += raised.total - std::mem::replace(known, raised).total;
        }
    }
    Ok(total)
}

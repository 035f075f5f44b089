//! Lower bounds on a set's total, from how finely it can be split.

/// The most classes, a win aside, that guesses split a set into. No subset splits more finely.
#[derive(Clone, Copy)]
pub struct Breadth {
    /// By a code of the set, which might also win.
    pub by_member: u32,
    /// By any other guess.
    pub by_probe: u32,
}

impl Breadth {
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
        let widest = self.by_member.max(self.by_probe);
        let (mut total, mut found) = (0, 0);
        while classes * found < codes {
            total += codes - classes * found;
            found = (1 + self.by_member.max(1) * found).max(widest * found);
        }
        total
    }
}

//! The opponents in their order, and how far the player has come.

use super::{Duel, Playable, Record};
use crate::solver::BuiltIn;

/// Someone to play in Duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rung {
    /// It hides a code, and cracks the player's.
    Rival(BuiltIn),
    /// It cracks nothing, and dodges. One game settles it, since it always dodges alike.
    Devious,
}

impl Rung {
    /// The other strategies would feel just like Knuth.
    pub const ALL: [Self; 5] = [
        Self::Rival(BuiltIn::Novice),
        Self::Rival(BuiltIn::Tracker),
        Self::Rival(BuiltIn::Knuth),
        Self::Rival(BuiltIn::Master),
        Self::Devious,
    ];

    /// Its name in a save, the catalog and the styles.
    pub fn key(self) -> &'static str {
        self.strategy().map_or("devious", BuiltIn::key)
    }

    pub fn strategy(self) -> Option<BuiltIn> {
        if let Self::Rival(strategy) = self { Some(strategy) } else { None }
    }

    /// The one after it, unless it is the last.
    pub fn above(self) -> Option<Self> {
        Self::ALL.into_iter().skip_while(|&it| it != self).nth(1)
    }
}

/// The player's contests against each opponent, under any rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ladder([Record; Rung::ALL.len()]);

impl Ladder {
    pub fn of<'a>(duels: impl IntoIterator<Item = &'a Duel>) -> Self {
        let mut ladder = Self::default();
        for duel in duels.into_iter().filter(|it| !it.is_practice()) {
            let record = ladder.0.iter_mut().zip(Rung::ALL).find(|(_, it)| *it == duel.opponent());
            record.zip(duel.contest_ending()).into_iter().for_each(|((it, _), end)| it.add(end));
        }
        ladder
    }

    pub fn records(&self) -> impl Iterator<Item = (Rung, Record)> + use<> {
        Rung::ALL.into_iter().zip(self.0)
    }

    pub fn has_beaten(&self, rung: Rung) -> bool {
        self.records().any(|(it, record)| it == rung && record.won > 0)
    }

    /// The one above the highest that was beaten. Once that is the last, Master waits for a rematch.
    pub fn next(&self) -> Rung {
        match Rung::ALL.into_iter().rfind(|&it| self.has_beaten(it)) {
            None => Rung::ALL[0],
            Some(highest) => highest.above().unwrap_or(Rung::Rival(BuiltIn::Master)),
        }
    }
}

use super::{Position, Strategy, knuth, limited::Stakes, master, novice, rules_of_thumb};
use crate::rules::{Code, Rules, TooLarge, Workload};

/// The strategies that come with the library. Each is deterministic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum BuiltIn {
    /// Plays a new code that fits the last two rows.
    Novice,
    /// Plays the first code that fits every row.
    Tracker,
    /// Keeps the largest class of codes as small as it can be: Knuth's rule of 1977.
    Knuth,
    /// Plays for the fewest guesses on average. In Classic, Bulls and Cows, Digits, and with 4 pegs
    /// of 7 or 8 colors, its total is the proven optimum.
    /// Where a [guess limit](Position::with_guess_limit) can bind, it plays
    /// first for the most wins.
    Master,
    /// Plays the guess that can get the most different clues: Kooi's rule of 2005.
    Parts,
    /// Plays the guess that leaves the fewest codes on average.
    Expected,
    /// Plays the guess whose clue carries the most information.
    Entropy,
}

/// A guess, and what is known of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The code to play.
    pub guess: Code,
    /// Whether it is proven that no guess does better.
    pub is_proven: bool,
    /// How it fares within the guess limit, if that is near.
    pub stakes: Option<Stakes>,
}

impl BuiltIn {
    /// Whether the strategy plays under these rules in reasonable time.
    pub fn check(self, rules: Rules) -> Result<(), TooLarge> {
        match self {
            Self::Novice | Self::Tracker | Self::Master => Workload::Solving.check(rules),
            _ => Workload::Weighing.check(rules),
        }
    }

    pub(crate) fn choose(self, position: &Position) -> Option<Move> {
        let first = *position.codes().first()?;
        let (guess, is_proven) = match self {
            Self::Novice => (novice::choose(position).unwrap_or(first), false),
            // In Digits, fitting every clue is the same as dropping absent digits, moving misplaced
            // ones and keeping correct ones; and unlike placing them greedily, it cannot dead-end.
            Self::Tracker => (first, false),
            Self::Master => master::choose(position),
            _ if position.guesses_left() == Some(1) => (first, false),
            Self::Knuth => (knuth::choose(position), false),
            Self::Parts => (rules_of_thumb::most_parts(position), false),
            Self::Expected => (rules_of_thumb::expected_size(position), false),
            Self::Entropy => (rules_of_thumb::entropy(position), false),
        };
        let stakes = (self == Self::Master).then(|| Stakes::of(position, guess, guess)).flatten();
        let (guess, is_proven) = match stakes {
            Some(it) if it.is_exact || it.risks_a_loss() => (it.best.guess, it.is_exact),
            _ => (guess, is_proven),
        };
        let stakes = stakes.map(|it| Stakes { own: it.best, ..it });
        Some(Move { guess, is_proven, stakes })
    }
}

#[cfg(feature = "app")]
impl BuiltIn {
    pub const ALL: [Self; 7] = [
        Self::Novice,
        Self::Tracker,
        Self::Knuth,
        Self::Parts,
        Self::Expected,
        Self::Entropy,
        Self::Master,
    ];

    /// Its name in a command, a save and the catalog.
    pub fn key(self) -> &'static str {
        match self {
            Self::Novice => "novice",
            Self::Tracker => "tracker",
            Self::Knuth => "knuth",
            Self::Master => "master",
            Self::Parts => "parts",
            Self::Expected => "expected",
            Self::Entropy => "entropy",
        }
    }

    /// The next guess, or `None` if no code fits the rows.
    pub fn next_move(self, position: &Position) -> Option<Move> {
        self.choose(position)
    }
}

impl Strategy for BuiltIn {
    fn guess(&mut self, position: &Position) -> Option<Code> {
        self.choose(position).map(|chosen| chosen.guess)
    }
}

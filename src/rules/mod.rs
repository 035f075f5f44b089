//! Symbols, codes, clues, scoring and rule sets.

mod clue;
mod code;
mod options;
mod row;
mod rule_set;
mod symbol;

pub use clue::{Clue, ClueError, ClueKind, Mark};
pub use code::{Code, CodeError};
pub use options::{Options, Preset, RulesError, parse_switch};
pub use row::{Row, RowError};
pub use rule_set::Rules;
pub use symbol::{Alphabet, Symbol};

/// The most pegs in a code.
pub const MAX_PEGS: usize = 8;
/// The most symbols in a rule set.
pub const MAX_SYMBOLS: usize = 10;
/// The most guesses in a round.
pub const MAX_GUESSES: usize = 20;

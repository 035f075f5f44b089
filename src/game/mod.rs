//! What a player has under way (a game, a duel, the daily, a puzzle, a worksheet), and their statistics.

mod attempt;
mod challenge;
mod daily;
mod duel;
mod kind;
mod moment;
mod pasted;
mod result;
mod settings;
mod state;
mod statistics;
mod typing;
mod worksheet;

pub use attempt::{Attempt, PuzzleRecord};
pub use challenge::Challenge;
pub use daily::daily_code;
pub use duel::{DuelError, Rival, RivalTurn};
pub use kind::{Category, GameId, Kind, Mode};
pub use moment::Moment;
pub use pasted::{LONGEST_PASTE, PasteError, Pasted, PastedLine};
pub use result::{Ending, Footnote, Headline};
pub use settings::{Markers, Settings, Theme};
pub use state::{CheckError, Dodge, Game};
pub use statistics::{DuelRecord, Statistics, Streaks, categories};
pub use typing::Typing;
pub(crate) use worksheet::Draft;
pub use worksheet::{EnterError, Worksheet};

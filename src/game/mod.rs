//! What a player has under way (a game, a duel, the daily, a puzzle, a match, a
//! worksheet), and their statistics.

mod attempt;
mod calendar;
mod challenge;
mod daily;
mod duel;
mod kind;
mod match_play;
mod moment;
mod name;
mod pasted;
mod result;
mod score;
mod scoresheet;
mod settings;
mod state;
mod statistics;
mod typing;
mod worksheet;

pub use attempt::{Attempt, PuzzleRecord};
pub use calendar::DayMark;
pub use challenge::{Challenge, Sent};
pub use daily::daily_code;
pub use duel::{DuelError, Rival, RivalTurn};
pub use kind::{Category, GameId, Kind, Mode};
pub use match_play::{Match, Phase, Reception};
pub use moment::Moment;
pub use name::{LONGEST_NAME, Name, NameError};
pub use pasted::{LONGEST_PASTE, PasteError, Pasted, PastedLine};
pub use result::{Ending, Footnote, Headline};
pub use score::Score;
pub use scoresheet::{MOST_ROUNDS, MatchId, Scoresheet, Terms};
pub use settings::{Markers, Settings, Theme};
pub use state::{CheckError, Dodge, Game};
pub use statistics::{DuelRecord, Statistics, Streaks, categories};
pub use typing::Typing;
pub(crate) use worksheet::Draft;
pub use worksheet::{EnterError, Worksheet};

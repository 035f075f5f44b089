//! What belongs to a player: saved games, settings, statistics, the daily code and links.

#[cfg(feature = "json")]
mod archive;
mod calendar;
mod challenge;
mod daily;
mod duel;
mod fields;
mod game;
mod game_save;
mod history;
mod link;
mod merge;
mod settings;
mod share;
mod store;
mod worksheet;

#[cfg(feature = "json")]
pub use archive::{ArchiveError, read_archive, write_archive};
pub use calendar::Moment;
pub use challenge::{Challenge, TokenError};
pub use daily::{DAILY_SLOT, Streaks, daily_code};
pub use duel::Rival;
pub use fields::Fields;
pub use game::{CheckError, Ending, Game, Kind};
pub use history::Statistics;
pub use link::Link;
pub use merge::{LARGEST_IMPORT, Saves};
pub use settings::{Settings, Theme};
pub use store::{Refused, Save, Storage, Store, Trouble};
pub use worksheet::Worksheet;

//! Saves, their versions, export and import. See docs/stored-data.md for the formats.

mod archive;
mod dailies;
mod friend_saves;
mod friends;
mod game_save;
mod games;
mod import;
mod puzzle_save;
mod row_save;
mod save;
mod settings_save;
pub mod slots;
mod store;
mod worksheet_save;

pub use archive::{ArchiveError, LARGEST_IMPORT, read_archive, write_archive};
pub use games::Replacement;
pub use import::{Import, ImportReport, Item, Saves};
pub use save::{Save, Trouble};
pub use store::{Refused, Storage, Store};

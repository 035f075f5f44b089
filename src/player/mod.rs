//! What belongs to a player: saved games, settings and links.

mod calendar;
mod fields;
mod game;
mod game_save;
mod link;
mod settings;
mod store;

pub use calendar::Moment;
pub use fields::Fields;
pub use game::{CheckError, Game};
pub use link::Link;
pub use settings::{Settings, Theme};
pub use store::{Refused, Save, Storage, Store, Trouble};

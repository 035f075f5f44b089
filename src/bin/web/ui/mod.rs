//! Buttons, fields, dialogs, messages and charts: what knows nothing of the board.

mod button;
pub mod chart;
mod choice;
mod destination;
mod dialog;
mod icon;
mod later;
mod menu;
mod notice;
mod outcome;
mod settings_form;
mod share_dialog;
mod tap_cover;
mod typography;
mod wait;

pub use button::{Button, IconButton, Look};
pub use choice::{Dropdown, Segments, TextField, Toggle, numbers};
pub use destination::Destination;
pub use dialog::{Confirm, Dialog};
pub use icon::{Glyph, Icon};
pub use later::{Arrived, Later, Loaded, loaded};
pub use menu::Menu;
pub use notice::{Notice, Notices, Offer, StatusRegion, Toast};
pub use outcome::Outcome;
pub use share_dialog::{SelectableText, ShareDialog};
pub use tap_cover::TapCover;
pub use typography::{Card, Figure, Title};
pub use wait::{ProgressBar, Wait};

//! The pieces that screens are made of. They show state and report intent; they decide no rule.

mod board;
mod entry;
mod fields;
mod help;
mod icon;
mod menu;
mod notes;
mod palette;
mod pegs;
mod rules_form;
mod sheet;

pub use board::{Board, SecretRow};
pub use entry::{Entry, EntryButtons, EntryRow};
pub use fields::{Choice, Toggle};
pub use help::{Help, Legend};
pub use icon::{Icon, icon};
pub use menu::Menu;
pub use notes::NotesGrid;
pub use palette::Palette;
pub use pegs::{peg, pegs, plate, scored};
pub use rules_form::{RulesForm, RulesLine};
pub use sheet::{Card, Confirm, Sheet, SheetId, button};

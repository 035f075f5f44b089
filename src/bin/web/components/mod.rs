//! The pieces that screens are made of. They show state and report intent; they decide no rule.

mod board;
pub mod chart;
mod entry;
mod fields;
mod help;
mod hint;
mod icon;
mod menu;
mod messages;
mod notes;
mod palette;
mod pegs;
mod picker;
mod rules_form;
mod sheet;

pub use board::{Board, SecretRow};
pub use entry::{Entry, EntryButtons, EntryRow};
pub use fields::{Choice, Toggle};
pub use help::{Help, Legend};
pub use hint::{HintCard, LAST_STEP, few_codes};
pub use icon::{Icon, icon};
pub use menu::Menu;
pub use messages::{ShareSheet, Toast, figure, muted, notice, selectable, title};
pub use notes::NotesGrid;
pub use palette::Palette;
pub use pegs::{peg, pegs, plate, scored};
pub use picker::CodePicker;
pub use rules_form::{RulesLine, RulesSheet};
pub use sheet::{Card, Confirm, Sheet, SheetId, button, tool};

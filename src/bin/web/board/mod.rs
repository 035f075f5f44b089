//! Pegs, markers, rows, the palette, the notes and the rules. One of each serves every screen.

mod code_picker;
mod drag;
mod entry_row;
mod face;
mod help;
mod keys;
mod layout;
mod marked_row;
mod notes;
mod palette;
mod pegs;
mod played_row;
mod recital;
mod rows;
mod rules_dialog;
mod rules_form;
mod scrolling;
mod secret;
mod symbol_picker;

pub use code_picker::{CodePicker, CodeSetter, PickerTools};
pub use entry_row::{EntryButtons, EntryRow};
pub use face::{Face, Says};
pub use help::{HelpDialog, Legend, TryEasy};
pub use layout::{BoardLayout, Boards, Controls, Heading, Side};
pub use marked_row::Pencil;
pub use notes::NotesGrid;
pub use palette::Palette;
pub use pegs::{CodeList, Peg, Pegs, Plate, Scored};
pub use played_row::{Badges, RowAction, lit};
pub use recital::Recital;
pub use rows::{Board, EmptyRow, OpenRow, board_class};
pub use rules_dialog::{NameLine, RulesDialog, RulesLine, rules_form};
pub use secret::SecretRow;

//! A round, the row being edited, and what a player jots down.

mod editor;
mod notes;
mod round;
mod shown;

pub use editor::{Edit, EditError, RowEditor};
pub use notes::{Amount, Note, Notes};
pub use round::{GuessError, Outcome, Round};
pub use shown::Shown;

//! A round, the row being edited, and what a player jots down.

mod devious;
mod editor;
mod notes;
mod round;
mod shown;

pub(crate) use devious::dodge;
pub use editor::{Edit, EditError, RowEditor};
pub use notes::{Amount, Note, Notes};
pub use round::{Contradiction, Difficulty, GuessError, Outcome, Round};
pub use shown::Shown;

//! One secret and its rows.

mod devious;
#[doc(hidden)]
pub mod editor;
#[doc(hidden)]
pub mod notes;
#[doc(hidden)]
pub mod peg_marks;
mod play;
#[doc(hidden)]
pub mod symbol_marks;
mod transcript;

pub(crate) use devious::dodge;
#[doc(hidden)]
pub use play::Contradiction;
pub use play::{GuessError, Outcome, Round};
#[doc(hidden)]
pub use transcript::{Difficulty, Transcript};

//! One secret and its rows.

mod devious;
#[cfg(feature = "app")]
pub mod editor;
#[cfg(feature = "app")]
mod fit;
#[cfg(feature = "app")]
pub mod notes;
#[cfg(feature = "app")]
pub mod peg_marks;
mod play;
#[cfg(feature = "app")]
pub mod symbol_marks;
mod transcript;

pub(crate) use devious::dodge;
pub use play::{GuessError, Outcome, Round};
#[cfg(feature = "app")]
pub use {
    fit::Fit,
    transcript::{Difficulty, Transcript},
};

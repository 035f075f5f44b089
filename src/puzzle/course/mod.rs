//! The course: lessons, the exercises that they generate, and the player's progress.

mod deducing;
mod exercise;
mod fitting;
mod guessing;
mod lesson;
mod progress;
mod scoring;

pub(crate) use deducing::rows_as_played;
pub use exercise::{Answer, Choice, Evidence, Exercise, Goal, Part, Point, Problem};
pub use lesson::{Lesson, Stage};
pub use progress::Progress;

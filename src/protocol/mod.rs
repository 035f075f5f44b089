//! The page's questions to the worker, each with the type of its answer.

mod files;
mod puzzles;
mod questions;
mod statistics;
#[cfg(feature = "wire")]
pub mod wire;

pub use files::{ReadArchive, WriteArchive};
pub use puzzles::{SurveyRows, WorkOut};
pub use questions::{CodesLeft, DeviousPar, Findings, MasterLine, RateTurns, RatedTurns, Solve};
pub use statistics::{RateGames, RatedGames};

use crate::rules::TooLarge;

/// Work that is too slow for the page.
pub trait Question {
    type Answer;

    /// Works out the answer. Where that takes long, `draft` is shown it as it grows.
    fn answer(&self, draft: &mut dyn FnMut(&Self::Answer)) -> Result<Self::Answer, TooLarge>;
}

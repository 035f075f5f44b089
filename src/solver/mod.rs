//! Strategies, and the searches behind them. All of it works from clues, never from a secret.
//!
//! ```
//! use mastermind::{
//!     Rules,
//!     solver::{BuiltIn, Position, Strategy, evaluate},
//! };
//!
//! let rules = Rules::CLASSIC;
//! let start = Position::start(rules)?;
//! let position = start.after(&[rules.parse_row("bbww=cm")?]);
//! assert_eq!(position.codes().len(), 208);
//! assert_eq!(BuiltIn::Knuth.guess(&position), Some(rules.parse_code("bbgy")?));
//!
//! let result = evaluate(&mut BuiltIn::Master, &start)?;
//! assert_eq!((result.total(), result.worst()), (5625, 6));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod book_writer;
mod bounds;
mod built_in;
mod class_table;
mod estimate;
mod evaluate;
mod kernel;
mod knuth;
#[doc(hidden)]
pub mod limited;
mod master;
mod novice;
mod position;
mod proof;
mod rating;
mod relabeling;
mod search;
mod shortlist;
mod strategy;
mod symmetry;

#[doc(hidden)]
pub use book_writer::write_book;
pub use built_in::BuiltIn;
#[doc(hidden)]
pub use built_in::Move;
pub use evaluate::{Evaluation, EvaluationError, Failure, evaluate};
#[doc(hidden)]
pub use evaluate::{Progress, evaluate_with_progress};
pub use position::Position;
#[doc(hidden)]
pub use proof::prove;
pub(crate) use rating::Rater;
pub use strategy::Strategy;

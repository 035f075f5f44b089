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

#[doc(hidden)]
mod audit;
mod book;
mod book_writer;
mod bounds;
mod built_in;
#[doc(hidden)]
mod checkpoint;
mod class_table;
mod estimate;
mod evaluate;
mod kernel;
mod knuth;
#[doc(hidden)]
pub mod limited;
mod machine;
mod master;
mod memory;
mod novice;
mod position;
#[doc(hidden)]
mod proof;
mod rating;
mod relabeling;
mod rules_of_thumb;
mod search;
mod shape;
mod shortlist;
mod strategy;
mod symmetry;
#[doc(hidden)]
mod tree;

#[doc(hidden)]
pub use audit::{Audit, Leak};
#[doc(hidden)]
pub use book_writer::write_book;
pub use built_in::BuiltIn;
#[doc(hidden)]
pub use built_in::Move;
#[doc(hidden)]
pub use checkpoint::CheckpointError;
#[doc(hidden)]
pub use evaluate::LONGEST_GAME;
pub use evaluate::{Evaluation, EvaluationError, Failure, evaluate};
pub use position::Position;
#[doc(hidden)]
pub use proof::{Proof, Standing, USUAL_MEMORY};
pub(crate) use rating::Rater;
pub use strategy::Strategy;
#[doc(hidden)]
pub use tree::Tree;

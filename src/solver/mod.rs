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

#[cfg(feature = "app")]
mod any_fit;
#[cfg(feature = "app")]
mod audit;
mod book;
#[cfg(feature = "app")]
mod book_writer;
mod bounds;
mod budget;
mod built_in;
mod chase;
#[cfg(feature = "app")]
mod checkpoint;
mod class_table;
mod estimate;
mod evaluate;
mod kernel;
mod knuth;
pub(crate) mod limited;
mod machine;
mod master;
mod memory;
mod novice;
mod position;
#[cfg(feature = "app")]
mod proof;
#[cfg(feature = "app")]
mod race;
mod rating;
mod relabeling;
mod rules_of_thumb;
mod search;
mod shape;
mod shortlist;
mod strategy;
mod symmetry;
#[cfg(feature = "app")]
mod tree;

pub use built_in::BuiltIn;
pub use evaluate::{Evaluation, EvaluationError, Failure, evaluate};
pub use position::Position;
#[cfg(feature = "app")]
pub(crate) use race::Scales;
pub(crate) use rating::{Rater, Rating};
pub use strategy::Strategy;
#[cfg(feature = "app")]
pub use {
    any_fit::average_of_any_fit,
    audit::{Audit, Leak},
    book_writer::write_book,
    built_in::Move,
    chase::Par,
    checkpoint::CheckpointError,
    evaluate::LONGEST_GAME,
    limited::Stakes,
    proof::{Proof, Standing, USUAL_MEMORY},
    race::{Motive, Odds, Race, Reply},
    tree::Tree,
};

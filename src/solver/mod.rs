//! Strategies, and the searches behind them. All of it works from clues, never from a secret.

mod book;
mod book_writer;
mod bounds;
mod estimate;
mod evaluate;
mod kernel;
mod knuth;
mod master;
mod position;
mod rating;
mod relabeling;
mod search;
mod shortlist;
mod strategies;
mod symmetry;
mod table;

pub use book_writer::write_book;
pub use evaluate::{Evaluation, MOST_CODES_TO_PROVE, Progress, evaluate, prove};
pub use position::Position;
pub(crate) use rating::Rater;
pub use strategies::{Move, next_move, next_move_disguised};

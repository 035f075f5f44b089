//! Puzzles with one answer, and the course.

pub mod course;
mod generator;
mod grade;
mod one_answer;
mod size;
mod solution;

pub use generator::{Order, OrderError};
pub use grade::Grade;
pub use one_answer::{Flaw, MOST_ROWS, Puzzle};
pub use size::Size;
pub use solution::{Page, Solution};

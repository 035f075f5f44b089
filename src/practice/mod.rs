//! Short tasks, how hard each is, and how good a player is at them. See docs/practice.md.

mod ability;
mod generator;
mod ladder;
mod rating;
mod result;
mod task;
mod working;

pub use ability::Ability;
pub use generator::TaskOrder;
pub use ladder::Rung;
pub use rating::{Level, RATINGS, RatedTask, puzzle_rating};
pub use result::{Success, Summary, TaskResult};
pub use task::{Prompt, Task, TaskKind};

//! Reasons as a good player does: in small named steps, each checkable by eye.

mod counting;
mod findings;
mod knowledge;
mod one_row;
mod reasoner;
mod shortage;
mod step;
mod technique;
mod two_rows;

pub(crate) use counting::places_left;
pub(crate) use knowledge::Knowledge;
pub use reasoner::{Reasoner, plain_facts};
pub(crate) use shortage::Shortage;
pub use step::{Fault, Step, Supposition, chain, chains};
pub use technique::Technique;

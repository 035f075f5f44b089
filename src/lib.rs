//! The rules of Mastermind and its relatives. Pure Rust: no browser, terminal, clock or global
//! randomness.
//!
//! ```
//! use mastermind::{Outcome, Round, Rules};
//!
//! let rules = Rules::CLASSIC;
//! let mut round = Round::new(rules, rules.parse_code("bbyr")?);
//! assert_eq!(round.guess(rules.parse_code("ybrg")?)?.to_string(), "cmm");
//! assert!(round.guess(rules.parse_code("Blue blue yellow red")?)?.is_win());
//! assert_eq!(round.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What this documentation shows is stable. Hidden items serve the package's own programs and
//! change without notice.

mod coach;
mod game;
mod mixer;
mod player;
mod questions;
mod rules;
mod solver;
mod strategy;
mod words;

pub use game::{GuessError, Outcome, Round};
pub use rules::{Clue, Code, CodeError, Rules};

/// What the page, the worker and the terminal game share. Cargo builds each as a crate of its own,
/// so this must be `pub`; it is not part of the library's interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        coach::*, game::*, player::*, questions::*, rules::*, solver::*, strategy::*, words::*,
    };
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

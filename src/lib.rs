//! Mastermind and its relatives: the rules, a solver that plays provably perfectly, and a coach.
//! Pure Rust: no browser, terminal, clock or global randomness.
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
//! | module | holds |
//! | --- | --- |
//! | [`rules`] | Rule sets, codes, clues and scoring. |
//! | [`round`] | One attempt to crack one secret. |
//! | [`solver`] | The codes that fit some rows, strategies, and how well a strategy plays. |
//! | [`coach`] | Rows that conflict, and what each guess of a game was worth. |
//!
//! What this documentation shows is stable. Hidden items serve the package's own programs and
//! change without notice.

#![warn(missing_docs)]

// A module imports only from those above it. The blank lines keep rustfmt from sorting them.
pub mod rules;

mod split_mix;

pub mod round;

pub mod solver;

pub mod coach;

#[doc(hidden)]
pub mod puzzle;

#[doc(hidden)]
pub mod game;

#[doc(hidden)]
pub mod links;

#[doc(hidden)]
pub mod storage;

#[doc(hidden)]
pub mod protocol;

#[doc(hidden)]
pub mod text;

#[doc(inline)]
pub use round::{GuessError, Outcome, Round};
#[doc(inline)]
pub use rules::{Clue, Code, CodeError, Rules};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

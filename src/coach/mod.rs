//! Where rows conflict, and what each guess of a game was worth.
//!
//! ```
//! use mastermind::{
//!     Rules,
//!     coach::{Review, Verdict},
//!     solver::Position,
//! };
//!
//! let rules = Rules::CLASSIC;
//! let mut review = Review::new(Position::start(rules)?);
//! let turn = review.rate(rules.parse_row("bbww=cc")?).expect("some code fits");
//! assert_eq!((turn.total(), turn.best_total()), (5702, 5625));
//! assert_eq!((turn.verdict(), turn.best_guess().to_string()), (Verdict::Good, "bbwg".into()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "app")]
mod advice;
mod balance;
#[cfg(feature = "app")]
pub mod beat;
#[cfg(feature = "app")]
pub mod building;
mod conflict;
mod cover;
#[cfg(feature = "app")]
pub(crate) mod deduction;
#[cfg(feature = "app")]
pub(crate) mod fact;
#[cfg(feature = "app")]
pub mod hint;
#[cfg(feature = "app")]
mod light;
#[cfg(feature = "app")]
mod noting;
#[cfg(feature = "app")]
mod oversight;
#[cfg(feature = "app")]
mod racing;
#[cfg(feature = "app")]
mod reader;
#[cfg(feature = "app")]
pub(crate) mod reasoning;
#[cfg(feature = "app")]
mod remark;
mod review;
#[cfg(feature = "app")]
mod suggestion;
mod turn;

pub use balance::Balance;
pub use conflict::{Conflict, Correction};
pub use review::Review;
#[cfg(feature = "app")]
pub(crate) use review::{class_sizes, codes_left_after_each, master_line};
pub use turn::{Turn, Verdict};
#[cfg(feature = "app")]
pub use {
    balance::Fortune,
    deduction::{Deduction, deductions},
    fact::{Claim, Fact},
    light::Light,
    oversight::missed_technique,
    reasoning::{Fault, Reasoner, Step, Supposition, Technique},
    remark::{Comment, Remark},
};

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

mod balance;
#[doc(hidden)]
pub mod beat;
mod conflict;
mod cover;
#[doc(hidden)]
pub mod deduction;
#[doc(hidden)]
pub mod fact;
#[doc(hidden)]
pub mod hint;
#[doc(hidden)]
pub mod insight;
#[doc(hidden)]
pub mod reasoning;
#[doc(hidden)]
pub mod remark;
mod review;
mod split;
mod turn;

pub use balance::Balance;
#[doc(hidden)]
pub use balance::Fortune;
pub use conflict::{Conflict, Correction};
pub use review::Review;
pub(crate) use review::{class_sizes, codes_left_after_each, master_line};
pub use turn::{Turn, Verdict};

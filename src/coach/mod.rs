//! What the rows prove, where they conflict, and what each guess was worth.

mod conflict;
mod cover;
mod deduction;
mod fact;
mod hint;
mod remark;
mod review;
mod split;

pub use conflict::{Conflict, Correction};
pub use deduction::{Deduction, deductions, summarize};
pub use fact::Fact;
pub use hint::{Hint, Remaining, Suggestion};
pub use review::{Balance, Review, Turn, Verdict, codes_left_after_each, master_line};

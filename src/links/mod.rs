//! URLs: the query, the screen in the fragment, and challenge tokens.

mod link;
mod query;
mod route;
mod token;

pub use link::{Link, LinkProblem};
pub use query::Query;
pub use route::{Route, UnknownScreen};
pub use token::TokenError;

//! Turns findings and errors into sentences, from the catalogs in locales/.
//!
//! What needs nothing but itself to be put in words implements [`Say`]. What needs the rules too is
//! a method of [`Catalog`]. An error is said as a clause, so that it can follow a colon;
//! [`Catalog::sentence`] makes it stand alone.

mod building;
mod catalog;
mod coach;
mod course;
mod duel;
mod fit;
mod friends;
mod functions;
mod game;
mod language;
mod links;
mod posts;
mod practice;
mod puzzle;
mod reasoning;
mod review;
mod round;
mod rules;
mod share;
mod solver;
mod storage;
mod technique;
mod typed;
mod values;
mod vocabularies;
mod worksheet;

pub use catalog::Catalog;
pub use language::Language;
pub use share::Shareable;
pub use values::{Argument, Decimal, Hundredths, Quoted, Say};

/// A message of a catalog: `say!(catalog, "row-label", number = 3)`.
///
/// The id must be written out, because a test checks each use against the catalogs.
#[macro_export]
macro_rules! say {
    ($catalog:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $catalog.message($id, &[$((stringify!($name), &$value as &dyn $crate::text::Argument)),*])
    };
}

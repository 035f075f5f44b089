//! The platform: everything that touches the browser rather than the view.

pub mod clock;
pub mod dates;
pub mod dom;
pub mod files;
pub mod focus;
pub mod local_storage;
pub mod location;
pub mod senses;
pub mod share;
pub mod startup;
pub mod worker;

use rand::{rand_core::UnwrapErr, rngs::SysRng};

/// The browser's cryptographic generator.
pub fn rng() -> UnwrapErr<SysRng> {
    UnwrapErr(SysRng)
}

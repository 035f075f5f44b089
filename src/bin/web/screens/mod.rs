//! The screens, and the table at which their games are played.

mod play;
mod table;

pub use play::PlayScreen;

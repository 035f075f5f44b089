//! A game from its first guess to its review, as every screen with a game shows it.

mod game_menu;
mod game_view;
mod guessing;
mod new_game;
mod playing;
mod retry;
mod review;
mod rival;
mod scores;

pub use game_view::GameView;
pub use new_game::{loss_warning, use_new_game};
pub use review::Review;
pub use scores::{Scores, score_to_beat};

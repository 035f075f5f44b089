//! A game from its first move to its review, as every screen with a game shows it.

mod game_view;
mod new_game;
mod own_game;
mod pieces;
mod playing;
mod ratings;
mod rehearsal;
mod retry;
mod review;
mod reviewed;
mod scores;
mod share_buttons;
mod task;
mod task_answers;

pub use game_view::GameView;
pub use new_game::{loss_warning, use_new_game};
pub use own_game::OwnGameOffer;
pub use pieces::{TableBoard, TableControls, TableMenu, TableNotes, Verdict};
pub use playing::{Opponent, use_table};
pub use review::Review;
pub use reviewed::Reviewed;
pub use scores::{Scores, score_to_beat};
pub use share_buttons::ShareButtons;
pub use task::TaskView;
pub use task_answers::TrialUpdate;

//! What a screen hands to the review.

use mastermind::game::{Playable, Solo};

use crate::state::text;

/// A game to review, and what to say of it.
#[derive(Clone)]
pub struct Reviewed {
    pub solo: Solo,
    pub heading: String,
    pub detail: String,
}

impl Reviewed {
    /// The player's own game, if it has guesses that can be rated.
    pub fn of(game: &dyn Playable) -> Option<Self> {
        let solo = Some(game.cracking()?.solo()).filter(|it| it.can_be_reviewed())?.clone();
        Some(Self { solo, heading: text().headline(game), detail: text().footnotes(game) })
    }
}

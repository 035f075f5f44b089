//! What a screen hands to the review.

use std::sync::Arc;

use mastermind::{
    game::{Playable, Solo},
    rules::Row,
    solver::BuiltIn,
};

use crate::state::text;

/// A game to review, and what to say of it.
#[derive(Clone)]
pub struct Reviewed {
    pub solo: Solo,
    /// Who played it, if that was a friend.
    pub friend: Option<String>,
    /// The other side of a duel, and its rows.
    pub rival: Option<(BuiltIn, Vec<Row>)>,
    /// The heading and the line under it, in whatever is then the language.
    pub title: Arc<dyn Fn() -> [String; 2] + Send + Sync>,
}

impl Reviewed {
    /// The player's own game, if it has guesses that can be rated.
    pub fn of(game: &dyn Playable) -> Option<Self> {
        let solo = Some(game.cracking()?.solo()).filter(|it| it.can_be_reviewed())?.clone();
        let (headline, footnotes) = (game.headline()?, game.footnotes());
        let title = move || {
            [text().say(&headline), text().paragraph(footnotes.iter().map(|it| text().say(it)))]
        };
        let rival = game.cracking()?.rival().map(|(name, rows)| (name, rows.to_vec()));
        Some(Self { solo, friend: None, rival, title: Arc::new(title) })
    }

    pub fn rival_rows(&self) -> Option<Vec<Row>> {
        self.rival.as_ref().map(|(_, rows)| rows.clone())
    }
}

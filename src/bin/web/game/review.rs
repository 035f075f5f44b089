//! The review of a finished game. It is fetched when it is first opened.

use mastermind::game::{Playable, Solo};
use wasm_split_helpers::wasm_split;

use super::ratings::Ratings;
use crate::{
    prelude::*,
    state::text,
    ui::{Later, Loaded, loaded},
};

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

#[component]
pub fn Review(
    game: Reviewed,
    #[prop(into)] on_close: Callback<()>,
    /// The buttons that lead on from the game.
    #[prop(optional, into)]
    onward: ViewFn,
) -> impl IntoView {
    view! { <Later load=move || ratings(game.clone(), on_close, onward.clone()) /> }
}

#[wasm_split(coach, fallible)]
fn ratings(game: Reviewed, on_close: Callback<()>, onward: ViewFn) -> Loaded {
    loaded(move || view! { <Ratings game=game.clone() on_close onward=onward.clone() /> })
}

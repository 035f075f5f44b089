//! The review of a finished game. It is fetched when it is first opened.

use super::{ratings::Ratings, reviewed::Reviewed};
use crate::{
    browser::focus,
    prelude::*,
    ui::{Later, Loaded, loaded},
};

#[component]
pub fn Review(
    game: Reviewed,
    #[prop(into)] on_close: Callback<()>,
    /// The buttons that lead on from the game.
    #[prop(optional, into)]
    onward: ViewFn,
) -> impl IntoView {
    // The button that opened it may be hidden while the part is on its way.
    focus::take();
    view! { <Later load=move || ratings(game.clone(), on_close, onward.clone()) /> }
}

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(coach, fallible))]
fn ratings(game: Reviewed, on_close: Callback<()>, onward: ViewFn) -> Loaded {
    loaded(move || view! { <Ratings game=game.clone() on_close onward=onward.clone() /> })
}

use leptos::prelude::*;
use mastermind::game::Game;

use crate::{
    state::{Saved, Saves, t, text, use_settings},
    ui::{Glyph, IconButton},
};

/// How many clues of a first game are put in words.
const CLUES: usize = 4;

/// Explains the first clues to a new player. It stops for good when their first game ends.
#[component]
pub fn Caption(game: Saved<Game>) -> impl IntoView {
    let settings = use_settings();
    let has_played = expect_context::<Saves>().with(|store| !store.records(None).is_empty());
    let is_new = move || !has_played && !settings.read().knows_clues;
    let stop = move || settings.update(|it| it.knows_clues = true);
    // A game that counts leaves a record, but a practice game does not.
    Effect::new(move || {
        if game.with(|it| it.is_over() && it.is_practice()) && is_new() {
            stop();
        }
    });
    let words = Memo::new(move |_| {
        let game = game.read();
        match game.rows() {
            _ if !is_new()
                || game.rival().is_some()
                || game.is_over()
                || game.rows().len() > CLUES =>
            {
                None
            }
            [] => Some(t!(
                "caption-start",
                pegs = game.rules().pegs(),
                alphabet = game.rules().alphabet()
            )),
            [.., last] => Some(text().caption(game.rules(), *last)),
        }
    });
    view! {
        <div class="caption-anchor" aria-live="polite">
            <Show when=move || words.read().is_some()>
                <div class="caption">
                    <p>{words}</p>
                    <IconButton label=t!("caption-dismiss") glyph=Glyph::Close on_press=stop />
                </div>
            </Show>
        </div>
    }
}

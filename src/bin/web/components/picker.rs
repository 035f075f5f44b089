use leptos::prelude::*;
use mastermind::internal::Edit;

use super::{Entry, EntryButtons, EntryRow, Palette, Toast, board::board_class, button};
use crate::browser::rng;

/// A row by itself, for entering a code that is not a guess.
#[component]
pub fn CodePicker(
    entry: Entry,
    submit: &'static str,
    /// Whether the code is the player's to choose, so that a random one will do.
    is_free: bool,
) -> impl IntoView {
    let rules = entry.rules();
    let random = move || entry.edit(Edit::Replace(rules.random_code(&mut rng())));
    view! {
        <div class=format!("{} single", board_class(rules))>
            <EntryRow entry />
        </div>
        <div class="controls">
            <Toast />
            <Palette entry />
            <div class="actions">
                {is_free.then(|| button("Random", "", random))}
                <EntryButtons entry submit />
            </div>
        </div>
    }
}

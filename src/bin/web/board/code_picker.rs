//! Entering a code that is not a guess.

use mastermind::round::editor::Edit;

use super::{
    entry_row::{EntryButtons, EntryRow},
    palette::Palette,
    rows::board_class,
};
use crate::{
    browser::rng,
    prelude::*,
    state::{Entry, t},
    ui::{Button, Toast},
};

/// A row by itself, with what fills it.
#[component]
pub fn CodePicker(entry: Entry, submit: String) -> impl IntoView {
    view! {
        <div class="controls">
            <div class=board_class(entry.rules) class:single=true>
                <EntryRow entry />
            </div>
            <PickerTools entry submit is_free=false />
            <Toast />
        </div>
    }
}

/// What fills such a row, wherever that stands.
#[component]
pub fn PickerTools(
    entry: Entry,
    submit: String,
    /// Whether the code is the player's to choose, so that a random one will do.
    is_free: bool,
) -> impl IntoView {
    let draw = move || entry.edit(Edit::Replace(entry.rules.random_code(&mut rng())));
    view! {
        <Palette entry />
        <div class="actions">
            {is_free.then(|| view! { <Button label=t!("random") on_press=draw /> })}
            <EntryButtons entry submit />
        </div>
    }
}

use mastermind::{
    Code, Rules,
    round::editor::{Edit, RowEditor},
};

use super::{
    entry_row::{EntryButtons, EntryRow},
    palette::Palette,
    rows::board_class,
};
use crate::{
    browser::rng,
    prelude::*,
    state::{Entry, Messages, lasting, t, text},
    ui::{Button, Toast},
};

/// A row by itself, for entering a code that is not a guess.
#[component]
pub fn CodePicker(
    entry: Entry,
    submit: String,
    /// Whether the code is the player's to choose, so that a random one will do.
    #[prop(optional)]
    is_free: bool,
) -> impl IntoView {
    view! {
        <div class="controls">
            <div class=board_class(entry.rules) class:single=true>
                <EntryRow entry />
            </div>
            <PickerTools entry submit is_free />
        </div>
    }
}

/// What fills such a row, wherever that stands.
#[component]
pub fn PickerTools(entry: Entry, submit: String, is_free: bool) -> impl IntoView {
    let draw = move || entry.edit(Edit::Replace(entry.rules.random_code(&mut rng())));
    view! {
        <Toast />
        <Palette entry />
        <div class="actions">
            {is_free.then(|| view! { <Button label=t!("random") on_press=draw /> })}
            <EntryButtons entry submit />
        </div>
    }
}

/// Has the player choose a code for someone else to crack.
#[component]
pub fn CodeSetter(rules: Rules, #[prop(into)] on_set: Callback<(Code,)>) -> impl IntoView {
    let (messages, editor) = (expect_context::<Messages>(), lasting(|| RowEditor::new(rules)));
    let entry = Entry::of_signal(editor, move || match editor.get().code() {
        Ok(code) => {
            on_set.run((code,));
            messages.announce(t!("set-done-spoken"));
        }
        Err(error) => messages.tell(text().sentence(&error)),
    });
    view! { <CodePicker entry submit=t!("set-submit") is_free=true /> }
}

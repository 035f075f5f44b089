use super::keys::on_recital_key;
use crate::{
    prelude::*,
    state::{Messages, t},
};

/// Has a screen reader read the whole game in one go. The button shows only while it has focus.
#[component]
pub fn Recital(#[prop(into)] words: Signal<String>) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let recite = move || messages.announce(words.get());
    on_recital_key(recite);
    view! {
        <button class="button on-focus" aria-keyshortcuts="T" on:click=move |_| recite()>
            {t!("recite")}
        </button>
    }
}

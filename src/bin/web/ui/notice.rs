//! What the player is told.

use leptos::prelude::*;

use super::button::{Button, Look};
use crate::state::{Messages, t};

/// Something that needs attention. Its children are what can be done about it.
#[component]
pub fn Notice(text: String, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <div class="notice" role="alert">
            <p>{text}</p>
            {children.map(|remedy| remedy())}
        </div>
    }
}

/// The messages that stay until they are dismissed.
#[component]
pub fn Notices() -> impl IntoView {
    let messages = expect_context::<Messages>();
    view! {
        <For each=move || messages.notices() key=|notice| notice.id let(notice)>
            <Notice text=notice.text>
                <Button
                    label=t!("dismiss")
                    look=Look::Link
                    on_press=move || messages.dismiss(notice.id)
                />
            </Notice>
        </For>
    }
}

/// The last thing that the player was told. The status region says it too.
#[component]
pub fn Toast() -> impl IntoView {
    let messages = expect_context::<Messages>();
    view! {
        <ShowLet some=move || messages.toast() let(text)>
            <p class="toast" aria-hidden="true">
                {text}
            </p>
        </ShowLet>
    }
}

#[component]
pub fn StatusRegion() -> impl IntoView {
    let messages = expect_context::<Messages>();
    // A fresh element each time, so that the same words are announced twice if need be.
    view! {
        <div class="spoken" role="status">
            <For each=move || [messages.status()] key=|message| message.id let(message)>
                <p>{message.text}</p>
            </For>
        </div>
    }
}

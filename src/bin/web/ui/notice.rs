//! What the player is told.

use super::button::{Button, Look};
use crate::{
    prelude::*,
    state::{Messages, Sharing, t},
};

/// Something that needs attention. Its children are what can be done about it.
#[component]
pub fn Notice(
    #[prop(into)] text: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="notice" role="alert">
            <p>{text}</p>
            {children.map(|remedy| remedy())}
        </div>
    }
}

/// Something that the player may want to do. Nothing is wrong, so it does not interrupt.
#[component]
pub fn Offer(
    #[prop(into)] text: Signal<String>,
    action: String,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="notice offer">
            <p>{text}</p>
            <Button label=action look=Look::Link on_press />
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
                    label=t!("close")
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
    let (messages, sharing) = (expect_context::<Messages>(), expect_context::<Sharing>());
    view! {
        <Afresh key=move || messages.toast() let(toast)>
            {toast
                .map(|toast| {
                    view! {
                        <p class="toast" aria-hidden="true">
                            {toast.text}
                        </p>
                    }
                })}
        </Afresh>
        <Show when=move || sharing.offers_copy()>
            <Offer text=t!("share-rather-copy") action=t!("share-copy") on_press=move || sharing.copy() />
        </Show>
    }
}

/// Speaks to screen readers. A dialog needs its own, since all outside it is inert.
#[component]
pub fn StatusRegion(#[prop(optional, into)] is_inert: Signal<bool>) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let old = messages.last().id;
    let news = move || Some(messages.status()).filter(|message| message.id != old);
    // A fresh element each time, so that the same words are announced twice if need be.
    view! {
        <div class="spoken" role="status" aria-hidden=move || is_inert.get().then_some("true")>
            <Afresh key=news let(message)>
                {message.map(|message| view! { <p>{message.text}</p> })}
            </Afresh>
        </div>
    }
}

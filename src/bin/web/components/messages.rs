//! Titles, and things that the player is told.

use leptos::prelude::*;

use super::{Sheet, SheetId};
use crate::{app::use_app, views::live};

/// A heading with a line under it.
pub fn title(heading: String, detail: String) -> AnyView {
    view! {
        <div class="title">
            <h2>{heading}</h2>
            {muted(detail)}
        </div>
    }
    .into_any()
}

pub fn muted(text: String) -> AnyView {
    view! { <p class="muted">{text}</p> }.into_any()
}

/// A number over its name.
pub fn figure(number: String, name: &'static str) -> AnyView {
    view! {
        <p class="figure">
            <span>{number}</span>
            " "
            <span>{name}</span>
        </p>
    }
    .into_any()
}

/// The last thing that the player was told. The status region says it too.
#[component]
pub fn Toast() -> impl IntoView {
    let toast = use_app().toast;
    live(move || {
        let text = toast.get();
        (!text.is_empty()).then(|| {
            view! {
                <p class="toast" aria-hidden="true">
                    {text}
                </p>
            }
            .into_any()
        })
    })
}

/// The last resort for sharing: text to select.
#[component]
pub fn ShareSheet() -> impl IntoView {
    let app = use_app();
    view! {
        <Sheet id=SheetId::Share title="Copy this to share it">
            {selectable("Text to share", app.sheet_text.get_untracked())}
        </Sheet>
    }
}

pub fn selectable(label: &'static str, text: String) -> AnyView {
    view! {
        <textarea aria-label=label readonly="" rows=(text.lines().count() + 2).to_string()>
            {text.clone()}
        </textarea>
    }
    .into_any()
}

/// Something that needs attention, and what can be done about it.
pub fn notice(text: &str, remedy: Option<AnyView>) -> AnyView {
    view! {
        <div class="notice" role="alert">
            <p>{text.to_owned()}</p>
            {remedy}
        </div>
    }
    .into_any()
}

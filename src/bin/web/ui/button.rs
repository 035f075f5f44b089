use leptos::prelude::*;

use super::icon::{Glyph, Icon};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Plain,
    Primary,
    Link,
    /// One line of a list.
    Item,
}

#[component]
pub fn Button(
    label: String,
    #[prop(optional)] look: Look,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let class = match look {
        Look::Plain => "button",
        Look::Primary => "button primary",
        Look::Link => "button link",
        Look::Item => "button item",
    };
    // Focus belongs on the primary button when nothing before it has a better claim.
    view! {
        <button class=class data-home=look == Look::Primary on:click=move |_| on_press.run(())>
            {label}
        </button>
    }
}

#[component]
pub fn IconButton(
    label: String,
    glyph: Glyph,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            class="tool"
            aria-label=label.clone()
            title=label
            on:click=move |_| on_press.run(())
        >
            <Icon glyph />
        </button>
    }
}

use super::icon::{Glyph, Icon};
use crate::prelude::*;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Look {
    #[default]
    Plain,
    Primary,
    Link,
    /// One line of a list.
    Item,
    /// Unseen until it has focus.
    OnFocus,
}

#[component]
pub fn Button(
    label: String,
    #[prop(optional)] look: Look,
    /// Whether pressing it twice in a row is meant.
    #[prop(optional)]
    repeatable: bool,
    /// Whether what it shows is open, if it shows something.
    #[prop(optional, into)]
    expanded: MaybeProp<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let class = match look {
        Look::Plain => "button",
        Look::Primary => "button primary",
        Look::Link => "button link",
        Look::Item => "button item",
        Look::OnFocus => "button on-focus",
    };
    // Focus belongs on the primary button when nothing before it has a better claim.
    view! {
        <button
            class=class
            data-home=look == Look::Primary
            data-repeatable=repeatable
            aria-expanded=move || expanded.get().map(|it| it.to_string())
            on:click=move |_| on_press.run(())
        >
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

use leptos::prelude::*;

/// The symbols of the sprite in index.html.
#[derive(Clone, Copy)]
pub enum Icon {
    Logo,
    Menu,
    Close,
    Lock,
    Help,
    Chart,
}

pub fn icon(icon: Icon) -> AnyView {
    let href = match icon {
        Icon::Logo => "#icon-logo",
        Icon::Menu => "#icon-menu",
        Icon::Close => "#icon-close",
        Icon::Lock => "#icon-lock",
        Icon::Help => "#icon-help",
        Icon::Chart => "#icon-chart",
    };
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=href />
        </svg>
    }
    .into_any()
}

use crate::prelude::*;

/// The symbols of the sprite in index.html.
#[derive(Clone, Copy)]
pub enum Glyph {
    Logo,
    Menu,
    Close,
    Lock,
    Fill,
    Undo,
    Help,
    Chart,
    Calendar,
}

#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    let href = match glyph {
        Glyph::Logo => "#icon-logo",
        Glyph::Menu => "#icon-menu",
        Glyph::Close => "#icon-close",
        Glyph::Lock => "#icon-lock",
        Glyph::Fill => "#icon-fill",
        Glyph::Undo => "#icon-undo",
        Glyph::Help => "#icon-help",
        Glyph::Chart => "#icon-chart",
        Glyph::Calendar => "#icon-calendar",
    };
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=href />
        </svg>
    }
}

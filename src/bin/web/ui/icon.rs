use crate::prelude::*;

/// The symbols of the sprite in index.html.
#[derive(Clone, Copy)]
pub enum Glyph {
    Logo,
    Menu,
    Close,
    Lock,
    Back,
    Undo,
    Calendar,
    Star,
    Equal,
    Tick,
    Flame,
    Trophy,
    Link,
    Puzzle,
}

#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    let href = match glyph {
        Glyph::Logo => "#icon-logo",
        Glyph::Menu => "#icon-menu",
        Glyph::Close => "#icon-close",
        Glyph::Lock => "#icon-lock",
        Glyph::Back => "#icon-back",
        Glyph::Undo => "#icon-undo",
        Glyph::Star => "#icon-star",
        Glyph::Equal => "#icon-equal",
        Glyph::Tick => "#icon-tick",
        Glyph::Flame => "#icon-flame",
        Glyph::Trophy => "#icon-trophy",
        Glyph::Link => "#icon-link",
        Glyph::Puzzle => "#icon-puzzle",
        Glyph::Calendar => "#icon-calendar",
    };
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=href />
        </svg>
    }
}

//! The opponents' faces, and what they say.

use mastermind::{game::Rung, solver::BuiltIn};

use crate::prelude::*;

const INK: &str = "#1a1a1a";
const HEAD: &str = "M24 10a17 17 0 1 0 0 34 17 17 0 0 0 0-34";

/// A fill and a path for each shape, from the back. Every shape is outlined.
fn shapes(who: Rung) -> &'static [(&'static str, &'static str)] {
    match who {
        // A sprout.
        Rung::Rival(BuiltIn::Novice) => &[
            ("#089d7d", "M24 11c0-5 3-8 9-8 0 5-4 7-9 6-4 1-7-1-7-4 4 0 7 1 7 6"),
            ("#6ee4ff", HEAD),
            (INK, "M17 23a1.5 2 0 1 0 .01 0M31 23a1.5 2 0 1 0 .01 0"),
            ("#fff", "M19 33h10a5 5 0 0 1-10 0"),
        ],
        // A hound.
        Rung::Rival(BuiltIn::Tracker) => &[
            ("#ff8004", HEAD),
            (
                "#8a4b1c",
                "M14 12C5 11 1 24 4 33c7 0 10-9 10-21M34 12c9-1 13 12 10 21-7 0-10-9-10-21",
            ),
            ("#fff", "M24 28a8 7 0 1 0 .01 0"),
            (INK, "M18 21a1.2 1.5 0 1 0 .01 0M30 21a1.2 1.5 0 1 0 .01 0M21 31h6l-3 3z"),
            ("none", "M24 34v2m-4 1q2 2 4-1 2 3 4 1"),
        ],
        // An owl.
        Rung::Rival(BuiltIn::Knuth) => &[
            ("#089d7d", "M9 6l9 5q6-2 12 0l9-5v13a17 17 0 1 1-30 0z"),
            ("#fff", "M16.5 18a7 7 0 1 0 .01 0M31.5 18a7 7 0 1 0 .01 0"),
            (INK, "M17 23.5a1.5 1.5 0 1 0 .01 0M31 23.5a1.5 1.5 0 1 0 .01 0"),
            ("#ffe433", "M21 32h6l-3 6z"),
        ],
        // A crowned head.
        Rung::Rival(_) => &[
            ("#dd92c8", HEAD),
            ("#ffe433", "M12 17 10 4l8 6 6-8 6 8 8-6-2 13z"),
            ("none", "M14 25q3 3 7 0M27 25q4 3 7 0M19 35q5 3 10 0"),
        ],
        // A fox.
        Rung::Devious => &[
            ("#e0432f", "M7 4l11 9h12l11-9 2 23-19 17L5 27z"),
            ("#fff", "M5 27q13 0 19 12 6-12 19-12L24 44z"),
            (INK, "M13 20l7 4-5 1zM35 20l-7 4 5 1zM22 38h4l-2 3z"),
        ],
    }
}

#[component]
pub fn Face(who: Rung) -> impl IntoView {
    let shape = |&(fill, path): &(&'static str, &'static str)| view! { <path fill=fill d=path /> };
    view! {
        <svg class="face" viewBox="0 0 48 48" aria-hidden="true">
            {shapes(who).iter().map(shape).collect_view()}
        </svg>
    }
}

/// A line beside the face of the one whom it is from, or about. Its children follow the words.
#[component]
pub fn Says(
    who: Rung,
    #[prop(into)] words: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="says">
            <Face who />
            <p>{words} " " {children.map(|children| children())}</p>
        </div>
    }
}

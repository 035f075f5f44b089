use crate::{prelude::*, state::Gestures};

/// Takes the second half of a double tap. A dialog needs its own, since all outside it is inert.
#[component]
pub fn TapCover() -> impl IntoView {
    let gestures = expect_context::<Gestures>();
    view! {
        <ShowLet some=move || gestures.tapped() let((x, y))>
            // Focus stays where the first tap put it.
            <div
                class="tap-cover"
                style=format!("--x: {x}px; --y: {y}px")
                on:mousedown=|event| event.prevent_default()
            ></div>
        </ShowLet>
    }
}

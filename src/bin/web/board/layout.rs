use crate::{prelude::*, state::Viewport};

/// What stands above the boards.
#[slot]
pub struct Heading {
    children: Children,
}

#[slot]
pub struct Boards {
    children: Children,
}

/// What stands under the boards, or beside them on a phone held sideways.
#[slot]
pub struct Controls {
    children: Children,
}

/// The panels that a wide screen has room for.
#[slot]
pub struct Side {
    children: ChildrenFn,
}

/// A screen that is built around a board. It fills the window, so that only the rows scroll.
#[component]
pub fn BoardLayout(
    #[prop(optional)] class: &'static str,
    heading: Heading,
    boards: Boards,
    controls: Controls,
    side: Side,
) -> impl IntoView {
    let viewport = expect_context::<Viewport>();
    view! {
        <div class=format!("screen {class}")>
            <div class="play-area">
                <div class="heading">{(heading.children)()}</div>
                <div class="boards">{(boards.children)()}</div>
                <div class="controls">{(controls.children)()}</div>
            </div>
            <Show when=move || viewport.is_wide()>
                <div class="side">{(side.children)()}</div>
            </Show>
        </div>
    }
}

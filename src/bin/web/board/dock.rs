//! The place for what comes and goes beside a board: hints, notes and messages. It is out of the
//! flow, so nothing moves for it, and it never lies over a row that was played or is being filled.

use leptos::html;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::{
    browser::{
        dom::{find, on_redraw, on_resize},
        focus,
    },
    prelude::*,
    state::Messages,
    ui::{Notices, Toast},
};

/// What stays in view starts at a task's question, at a secret that the end has shown, or at the rows.
const FIRST_IN_VIEW: &str = "[data-clear], .boards:not(:has(.current)) .secret:has(.peg), .rows";
const IN_USE: &str = ".boards .row:not(.empty), .boards > .card";
const FIRST_CONTROL: &str = ".controls > :not(.dock, .mind, .wait)";

/// In pixels, between a panel and its neighbors.
const GAP: i32 = 4;

/// A stretch of the window, in pixels from the top of the controls.
#[derive(Clone, Copy, Default)]
struct Berth {
    top: i32,
    height: i32,
    /// What the panels lie over, as the styles name it.
    over: &'static str,
}

/// It goes first among a board's controls. Its children are the panels.
#[component]
pub fn Dock(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    expect_context::<Messages>().dock();
    let (panels, berth) = (NodeRef::<html::Div>::new(), RwSignal::new(Berth::default()));
    let find_berth = move || {
        request_animation_frame(move || {
            let panels = panels.try_get_untracked().flatten();
            if let Some(found) = panels.and_then(|it| berth_for(&it)) {
                berth.set(found);
            }
        });
    };
    Effect::new(move |_| {
        let area = panels.get()?.closest(".play-area").ok()??;
        on_redraw(&area, find_berth);
        on_resize(&area, find_berth);
        Some(())
    });
    // What a card lies over is hidden, and may have had focus.
    Effect::watch(move || berth.track(), |_, _, _| focus::go_home_if_hidden(), false);
    let style = move || berth.with(|it| format!("--top: {}px; --room: {}px", it.top, it.height));
    view! {
        <div class="dock" data-over=Signal::derive(move || berth.get().over.to_owned()) style=style>
            <div node_ref=panels class="panels">
                <Notices />
                {children.map(|children| children())}
                <Toast />
            </div>
        </div>
    }
}

/// The empty rows make way. Where too few are left, what stands above the rows does.
fn berth_for(panels: &Element) -> Option<Berth> {
    panels.first_element_child()?;
    let top_of = |selector| Some(find(selector)?.get_bounding_client_rect().top() as i32);
    let bottom_of = |it: Element| it.get_bounding_client_rect().bottom() as i32;
    let (origin, ceiling) = (top_of(".controls")?, top_of(FIRST_IN_VIEW)?);
    let in_use = document().query_selector_all(IN_USE).ok()?;
    let in_use = (0..in_use.length()).filter_map(|index| in_use.item(index));
    let used = in_use.map(|it| bottom_of(it.unchecked_into())).fold(ceiling, i32::max);
    let between =
        |top, bottom, over| Berth { top: top + GAP - origin, height: bottom - top - 2 * GAP, over };
    let below = between(used, top_of(FIRST_CONTROL).unwrap_or(origin), "empty-rows");
    let under_header = between(bottom_of(find("header")?) - GAP, ceiling, "heading");
    let above = between(0, ceiling, "header");
    let needed = panels.scroll_height().min(above.height);
    [below, under_header, above].into_iter().find(|it| it.height >= needed)
}

//! Keeps the rows that matter in view, where not all of them fit.

use leptos::html;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::{browser::dom::on_resize, prelude::*};

#[derive(Clone, Copy)]
pub struct Scrolling {
    /// Whether the rows between the cited ones must make way.
    pub is_crowded: Memo<bool>,
    /// Whether all the rows played are in view, so that a finger has no need to scroll.
    pub shows_all: Signal<bool>,
}

/// Follows the newest row, or the cited ones, whenever they or the room for them change.
pub fn use_scrolling(
    scroller: NodeRef<html::Div>,
    rows: Signal<usize>,
    cited: Signal<Vec<usize>>,
) -> Scrolling {
    // How many rows fit beside the one being filled.
    let room = RwSignal::new(usize::MAX);
    let resized = Trigger::new();
    Effect::new(move || {
        if let Some(scroller) = scroller.get() {
            on_resize(&scroller, move || resized.notify());
        }
    });
    let is_crowded = Memo::new(move |_| match cited.read().as_slice() {
        [first, .., last] => last - first >= room.get(),
        _ => false,
    });
    let wanted = Memo::new(move |_| (rows.get(), cited.get(), is_crowded.get()));
    Effect::new(move || {
        resized.track();
        let _ = wanted.get();
        request_animation_frame(move || {
            if let Some(fitting) = scroller.try_get_untracked().flatten().and_then(|it| follow(&it))
            {
                room.set(fitting);
            }
        });
    });
    let shows_all = Signal::derive(move || rows.get().saturating_sub(1) <= room.get());
    Scrolling { is_crowded, shows_all }
}

fn follow(scroller: &HtmlElement) -> Option<usize> {
    let find =
        |selector| Some(scroller.query_selector(selector).ok()??.unchecked_into::<HtmlElement>());
    // The row being filled, or judged, sticks to the lower edge.
    let stuck = find(".row.current, .row.proposed").map_or(0, |it| it.offset_height());
    let room = scroller.client_height() - stuck;
    let Some(newest) = find(".played > :last-child") else {
        scroller.set_scroll_top(0);
        return None;
    };
    let first_cited = find(".row.cited");
    let showing_newest = newest.offset_top() + newest.offset_height() - room + 1;
    let top = first_cited.as_ref().map_or(i32::MAX, |it| it.offset_top());
    scroller.set_scroll_top(showing_newest.min(top));
    Some((room / first_cited.unwrap_or(newest).offset_height().max(1)).max(0) as usize)
}

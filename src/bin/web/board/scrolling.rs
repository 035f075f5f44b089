//! Keeps the newest row in view, where not all of them fit.

use leptos::html;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::{browser::dom::on_resize, prelude::*};

#[derive(Clone, Copy)]
pub struct Scrolling {
    scroller: NodeRef<html::Div>,
    /// How many rows have gone off the top, wholly or in part.
    passed: RwSignal<usize>,
}

impl Scrolling {
    /// Follows the newest row, whenever the number of rows or the room for them changes.
    pub fn new(scroller: NodeRef<html::Div>, rows: Memo<usize>) -> Self {
        let follow_soon = move || {
            request_animation_frame(move || {
                scroller.try_get_untracked().flatten().inspect(|it| follow(it));
            });
        };
        Effect::new(move || scroller.get().into_iter().for_each(|it| on_resize(&it, follow_soon)));
        Effect::watch(move || rows.track(), move |_, _, _| follow_soon(), false);
        Self { scroller, passed: RwSignal::new(0) }
    }

    pub fn passed(self) -> usize {
        self.passed.get()
    }

    pub fn on_scroll(self) {
        let passed = self.scroller.get().and_then(|scroller| {
            let height = find(&scroller, ".played > *")?.offset_height().max(1);
            // A row that has lost only its margin is still in view.
            usize::try_from((scroller.scroll_top() + height * 7 / 8) / height).ok()
        });
        self.passed.set(passed.unwrap_or_default());
    }
}

fn find(scroller: &HtmlElement, selector: &str) -> Option<HtmlElement> {
    Some(scroller.query_selector(selector).ok()??.unchecked_into())
}

fn follow(scroller: &HtmlElement) {
    // The row being filled, or judged, sticks to the lower edge.
    let stuck = find(scroller, ".row.current, .row.proposed").map_or(0, |it| it.offset_height());
    let newest = find(scroller, ".played > :last-child");
    let end = newest.map_or(0, |it| it.offset_top() + it.offset_height());
    scroller.set_scroll_top(end + stuck - scroller.client_height());
}

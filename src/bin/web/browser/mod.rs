//! Everything that touches the browser rather than the view.

pub mod drag;
pub mod focus;
pub mod keys;
pub mod location;
pub mod share;
pub mod storage;
pub mod worker;

use leptos::prelude::*;
use mastermind::internal::Moment;
use rand::{rand_core::UnwrapErr, rngs::SysRng};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event};

pub fn now() -> Moment {
    let date = js_sys::Date::new_0();
    Moment::new(date.get_time() as i64, -date.get_timezone_offset() as i16)
}

/// By the browser's own calendar, which knows of the days on which clocks change.
pub fn minutes_until_midnight() -> usize {
    let date = js_sys::Date::new_0();
    let now = date.get_time();
    date.set_hours(24);
    date.set_minutes(0);
    (date.get_time() - now) as usize / 60_000
}

/// The browser's cryptographic generator.
pub fn rng() -> UnwrapErr<SysRng> {
    UnwrapErr(SysRng)
}

/// Listens on the window for as long as the calling component lives.
pub fn listen<E: JsCast>(event: &str, handle: impl Fn(E) + 'static) {
    fn erased(event: &str, handle: Box<dyn Fn(Event)>) {
        let listener = window_event_listener_untyped(event, handle);
        on_cleanup(move || listener.remove());
    }
    erased(event, Box::new(move |event| handle(event.unchecked_into())));
}

/// Whether a media query matches, for the life of the page.
pub fn media_query(query: &str) -> RwSignal<bool> {
    let matches = RwSignal::new(false);
    if let Ok(Some(list)) = window().match_media(query) {
        matches.set(list.matches());
        let source = list.clone();
        let follow = Closure::<dyn FnMut(Event)>::new(move |_| matches.set(source.matches()));
        list.set_onchange(Some(follow.into_js_value().unchecked_ref()));
    }
    matches
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// The element that an event happened in, among those that match a selector.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Scrolls an element into view if it is not, once the view has caught up with the signals.
pub fn reveal(selector: &'static str) {
    next_frame(move || {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        if let Some(element) = find(selector) {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

pub fn next_frame(act: impl FnOnce() + 'static) {
    request_animation_frame(Box::new(act) as Box<dyn FnOnce()>);
}

use leptos::{ev::EventDescriptor, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, Event, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Listens on the window for as long as the calling component lives.
pub fn listen<E>(event: E, handle: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast> + 'static,
{
    let listener = window_event_listener(event, handle);
    on_cleanup(move || listener.remove());
}

/// Whether a media query matches, for the life of the page.
pub fn media_query(query: &str) -> ReadSignal<bool> {
    let (matches, set_matches) = signal(false);
    if let Ok(Some(list)) = window().match_media(query) {
        set_matches.set(list.matches());
        let source = list.clone();
        let follow = Closure::<dyn Fn()>::new(move || set_matches.set(source.matches()));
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

/// Scrolls as little as it takes to bring an element into view.
pub fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

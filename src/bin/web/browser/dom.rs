use std::time::Duration;

use leptos::{ev::EventDescriptor, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    Element, Event, MouseEvent, MutationObserver, MutationObserverInit, Node, ResizeObserver,
    ScrollIntoViewOptions, ScrollLogicalPosition,
};

/// Listens on the window for as long as the calling component lives. Like a handler in its view, the
/// listener has the component's contexts.
pub fn listen<E>(event: E, handle: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast> + 'static,
{
    let owner = Owner::current().map(|owner| owner.downgrade());
    let listener = window_event_listener(event, move |event| {
        if let Some(owner) = owner.as_ref().and_then(|owner| owner.upgrade()) {
            owner.with(|| handle(event));
        }
    });
    on_cleanup(move || listener.remove());
}

/// Acts after a while, with the calling component's contexts, unless that is gone by then.
pub fn after(wait: Duration, act: impl FnOnce() + 'static) {
    let owner = Owner::current().map(|owner| owner.downgrade());
    set_timeout(move || _ = owner.and_then(|it| it.upgrade()).map(|it| it.with(act)), wait);
}

/// Hears an event before anything in the page does, for the life of the page.
pub fn listen_first<E>(event: E, handle: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor<EventType: JsCast> + 'static,
{
    let listener =
        Closure::<dyn Fn(Event)>::new(move |event: Event| handle(event.unchecked_into()));
    let listener = listener.into_js_value();
    let _ = window().add_event_listener_with_callback_and_bool(
        &event.name(),
        listener.unchecked_ref(),
        true,
    );
}

/// Calls back whenever an element's size changes, for as long as the calling component lives.
pub fn on_resize(element: &Element, resized: impl Fn() + 'static) {
    let listener = Closure::<dyn Fn()>::new(resized);
    let Ok(observer) = ResizeObserver::new(listener.as_ref().unchecked_ref()) else { return };
    observer.observe(element);
    let kept = StoredValue::new_local((observer, listener));
    on_cleanup(move || kept.with_value(|(observer, _)| observer.disconnect()));
}

/// Calls back whenever anything is added or removed within a node, for as long as the calling
/// component lives.
pub fn on_redraw(node: &Node, redrawn: impl Fn() + 'static) {
    let listener = Closure::<dyn Fn()>::new(redrawn);
    let Ok(observer) = MutationObserver::new(listener.as_ref().unchecked_ref()) else { return };
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    let _ = observer.observe_with_options(node, &options);
    let kept = StoredValue::new_local((observer, listener));
    on_cleanup(move || kept.with_value(|(observer, _)| observer.disconnect()));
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

/// Scrolls no further than it takes to show an element.
pub fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// The element that an event happened in, among those that match a selector.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Whether a click on a link asks for a tab or a window of its own.
pub fn wants_a_tab(event: &MouseEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.shift_key()
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

pub fn set_root_flag(name: &str, is_on: bool) {
    if let Some(root) = document().document_element() {
        let _ = root.toggle_attribute_with_force(name, is_on);
    }
}

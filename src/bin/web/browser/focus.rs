//! Keeps the keyboard's focus from being lost.

use std::{cell::RefCell, rc::Rc};

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::dom::{find, listen, on_redraw, target_within};

/// Each view marks with `data-home` where focus belongs when it has nowhere better to be. While a
/// key press settles, a button is no home: the player is to see what came of it first.
const HOMES: [&str; 3] =
    ["dialog[open]", "main [data-home]:not(.behind *, [data-settling] button)", "main"];

#[derive(Default)]
struct Trail {
    last: Option<Element>,
    /// Where focus returns to when a dialog closes.
    last_outside_dialogs: Option<Element>,
}

/// Moves focus to somewhere sensible whenever the element that has it leaves the page, or is hidden.
pub fn keep() {
    let trail = Rc::new(RefCell::new(Trail::default()));
    let recorder = Rc::clone(&trail);
    listen(ev::focusin, move |event| {
        let mut trail = recorder.borrow_mut();
        trail.last = target_within(&event, "*");
        if target_within(&event, "dialog").is_none() {
            trail.last_outside_dialogs = trail.last.clone();
        }
    });
    on_redraw(&document(), move || {
        let has_left = trail.borrow().last.as_ref().is_some_and(|last| !last.is_connected());
        if has_left || is_hidden() {
            let opener = trail.borrow().last_outside_dialogs.clone().filter(is_drawn);
            move_to(find(HOMES[0]).or(opener).or_else(home));
        }
    });
}

/// Sends focus to the view's home, once the view has caught up with the signals.
pub fn go_home() {
    request_animation_frame(|| move_to(home()));
}

/// The same, if focus has had nowhere to be while the view was awaited.
pub fn go_home_if_adrift() {
    if find("main:focus").is_some() {
        go_home();
    }
}

/// The same, at once, if a change of style alone has hidden the element that has it.
pub fn go_home_if_hidden() {
    if is_hidden() {
        move_to(home());
    }
}

/// Sends focus to the view's home as soon as the calling view is up.
pub fn take() {
    Effect::new(|| move_to(home()));
}

/// Sends focus home, if it has only been waiting for a key press to settle.
pub fn finish_waiting() {
    if find("main:focus").is_some() {
        move_to(find("button[data-home]:not(.behind *)"));
    }
}

/// The element that has focus, and the page's scroll position.
pub struct Spot(Option<Element>, f64);

impl Spot {
    pub fn now() -> Self {
        Self(document().active_element(), window().scroll_y().unwrap_or_default())
    }

    /// Goes back there, once the view has caught up with the signals.
    pub fn restore(self) {
        request_animation_frame(move || {
            window().scroll_to_with_x_and_y(0.0, self.1);
            // Focus goes last, to bring its element into view if the page has grown meanwhile.
            move_to(self.0.filter(|element| element.is_connected()));
        });
    }
}

fn is_hidden() -> bool {
    document().active_element().is_some_and(|it| !is_drawn(&it))
}

fn is_drawn(element: &Element) -> bool {
    let style = window().get_computed_style(element).ok().flatten();
    let visibility = style.and_then(|it| it.get_property_value("visibility").ok());
    element.get_bounding_client_rect().width() > 0.0 && visibility.as_deref() != Some("hidden")
}

fn move_to(element: Option<Element>) {
    if let Some(element) = element {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

fn home() -> Option<Element> {
    HOMES.into_iter().find_map(find)
}

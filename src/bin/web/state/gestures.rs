//! One gesture, one action. The second half of a double tap, or a repeated Enter, must not land on
//! whatever takes a button's place. A control that is meant to be pressed again and again, or that
//! stays where it is, says so with `data-repeatable`.

use std::time::Duration;

use leptos::ev;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::{
    browser::{
        dom::{listen_first, set_root_flag, target_within},
        focus,
    },
    prelude::*,
};

/// The usual limit of a double click.
const DOUBLE: Duration = Duration::from_millis(500);
/// How far, in pixels, a second tap may stray from the first.
const FINGER: f64 = 44.0;
const REPEATABLE: &str = "[data-repeatable], input, label, select, textarea";

#[derive(Clone, Copy)]
pub struct Gestures {
    /// The spot just tapped, which is covered for a moment.
    tapped: RwSignal<Option<(i32, i32)>>,
    /// How far down the window the last press was, unless it was a key's.
    pressed_at: StoredValue<Option<f64>>,
    /// Enter or Space, if it has just acted, with no other input since.
    spent_key: StoredValue<Option<String>>,
    /// Whether the press under way has acted already, by being held.
    is_press_spent: StoredValue<bool>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

impl Gestures {
    pub fn new() -> Self {
        let gestures = Self {
            tapped: RwSignal::new(None),
            pressed_at: StoredValue::new(None),
            spent_key: StoredValue::new(None),
            is_press_spent: StoredValue::new(false),
            timer: StoredValue::new(None),
        };
        listen_first(ev::pointerdown, move |_| gestures.is_press_spent.set_value(false));
        listen_first(ev::click, move |event| gestures.on_click(&event));
        listen_first(ev::keydown, move |event| gestures.on_key(&event));
        listen_first(ev::focusin, move |event| {
            // Whoever moves on from one control to another means the next press. A dialog takes
            // focus by itself.
            let in_dialog = |it: Element| it.closest("dialog").ok().flatten().is_some();
            let from = event.related_target().and_then(|it| it.dyn_into().ok());
            let is_alike = from.map(in_dialog) == Some(target_within(&event, "dialog").is_some());
            if is_alike && target_within(&event, "button, a").is_some() {
                gestures.spent_key.set_value(None);
            }
        });
        gestures
    }

    pub fn tapped(self) -> Option<(i32, i32)> {
        self.tapped.get()
    }

    /// Whether another tap, a little higher or lower than the last, would be level with an element.
    pub fn is_level_with(self, element: &Element) -> bool {
        let bounds = element.get_bounding_client_rect();
        let reach = bounds.top() - FINGER..bounds.bottom() + FINGER;
        self.pressed_at.get_value().is_some_and(|y| reach.contains(&y))
    }

    /// Takes note that a press has acted, so that letting go is no tap.
    pub fn spend_press(self) {
        self.is_press_spent.set_value(true);
    }

    fn on_click(self, event: &ev::MouseEvent) {
        let by_pointer = event.detail() > 0;
        if by_pointer && self.is_press_spent.get_value() {
            return event.stop_immediate_propagation();
        }
        self.pressed_at.set_value(by_pointer.then(|| event.client_y().into()));
        if !by_pointer || target_within(event, ".tap-cover").is_some() {
            return;
        }
        self.settle();
        if target_within(event, REPEATABLE).is_none() {
            self.tapped.set(Some((event.client_x(), event.client_y())));
            self.settle_soon();
        }
    }

    fn on_key(self, event: &ev::KeyboardEvent) {
        let (key, is_field) = (event.key(), target_within(event, "textarea, select").is_some());
        let presses = key == "Enter" || (key == " " && target_within(event, "button").is_some());
        if is_field || !presses {
            self.settle();
        } else if event.repeat() || self.spent_key.get_value() == Some(key) {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else if target_within(event, REPEATABLE).is_none() {
            self.spend_key(event);
        }
    }

    /// Takes note that a key has acted, so that its echo does not.
    pub fn spend_key(self, event: &ev::KeyboardEvent) {
        self.spent_key.set_value(Some(event.key()));
        set_root_flag("data-settling", true);
        self.settle_soon();
    }

    fn settle_soon(self) {
        let timer = set_timeout_with_handle(move || self.settle(), DOUBLE).ok();
        if let Some(earlier) = std::mem::replace(&mut *self.timer.write_value(), timer) {
            earlier.clear();
        }
    }

    fn settle(self) {
        self.tapped.set(None);
        set_root_flag("data-settling", false);
        if self.spent_key.write_value().take().is_some() {
            focus::finish_waiting();
        }
    }
}

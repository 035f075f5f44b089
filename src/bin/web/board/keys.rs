//! Turns key presses anywhere on the page into moves.

use leptos::ev;
use mastermind::round::editor::Edit;
use web_sys::Element;

use crate::{
    browser::dom::{find, listen, target_within},
    prelude::*,
    state::{Entry, Gestures, text, use_settings},
};

/// Controls that have a use of their own for Enter. A place in the row is a radio, which has none.
const CONTROLS: &str = "button:not([role=radio]), a, summary";

/// `focus_place` is called when an arrow moves the cursor away from a place that has focus.
pub fn use_keys(entry: Entry, focus_place: impl Fn(usize) + 'static) {
    let (settings, gestures) = (use_settings(), expect_context::<Gestures>());
    // A button that was merely left with focus must not take Enter from someone who has since
    // been placing pegs; one that they moved to must.
    let is_placing = StoredValue::new(false);
    // Focus comes back to a clicked button when its dialog closes, and nobody moved there.
    let clicked = StoredValue::new_local(None::<Element>);
    listen(ev::focusin, move |event| {
        is_placing.set_value(clicked.get_value() == target_within(&event, "*"));
    });
    listen(ev::click, move |event| {
        let by_pointer = event.detail() > 0;
        if by_pointer && target_within(&event, "dialog").is_none() {
            clicked.set_value(target_within(&event, CONTROLS).or(clicked.get_value()));
            is_placing.set_value(true);
        }
    });

    listen(ev::keydown, move |event| {
        if is_for_others(&event) {
            return;
        }
        if event.key() == "Tab" {
            clicked.set_value(None);
        } else if event.key() == " " && entry.takes_clues && is_placing.get_value() {
            // It is the gap in a clue such as `1 2`, and no press of a button.
            event.prevent_default();
        } else if event.key() == "Enter" {
            if is_placing.get_value() || target_within(&event, CONTROLS).is_none() {
                event.prevent_default();
                gestures.spend_key(&event);
                entry.submit();
            }
        } else if let Some(edit) = edit_for(&event, entry, settings.read().character_keys) {
            event.prevent_default();
            entry.edit(edit);
            let is_move = matches!(edit, Edit::Left | Edit::Right);
            if is_move && target_within(&event, "[data-place]").is_some() {
                focus_place(entry.editor.read().cursor().unwrap_or_default());
            }
            is_placing.set_value(true);
        }
    });
}

/// Whether the browser, a dialog or a field has a claim on the key.
fn is_for_others(event: &ev::KeyboardEvent) -> bool {
    let is_chord = event.ctrl_key() || event.alt_key() || event.meta_key();
    is_chord
        || event.default_prevented()
        || find("dialog[open]").is_some()
        || target_within(event, "select, textarea").is_some()
        || (event.key().starts_with("Arrow") && target_within(event, "input").is_some())
}

/// Calls back when the key for reading all rows is pressed.
pub fn on_recital_key(recite: impl Fn() + 'static) {
    let settings = use_settings();
    listen(ev::keydown, move |event| {
        let is_wanted = settings.read().character_keys && !is_for_others(&event);
        if is_wanted && character(&event, false) == Some('t') {
            event.prevent_default();
            recite();
        }
    });
}

fn edit_for(event: &ev::KeyboardEvent, entry: Entry, character_keys: bool) -> Option<Edit> {
    match event.key().as_str() {
        "ArrowLeft" => Some(Edit::Left),
        "ArrowRight" => Some(Edit::Right),
        "Backspace" | "Delete" => Some(Edit::Delete),
        _ => character(event, entry.takes_clues).filter(|_| character_keys).map(|key| match text()
            .symbol_for_key(entry.rules, key)
        {
            Some(symbol) => Edit::Letter(key, symbol),
            None => Edit::Key(key),
        }),
    }
}

/// The letter, digit or clue sign that a key stands for. Where a layout gives something that means
/// nothing here, such as a Cyrillic letter or the signs on a French number row, its place decides.
fn character(event: &ev::KeyboardEvent, takes_clues: bool) -> Option<char> {
    let (typed, code) = (event.key().parse::<char>().ok(), event.code());
    // With Shift, a number key gives a sign that was meant as one, such as a bracket.
    let placed = code.strip_prefix("Digit").filter(|_| !event.shift_key()).or_else(|| {
        let is_foreign = typed.is_none_or(|it| !it.is_ascii());
        code.strip_prefix("Key").filter(|_| is_foreign)
    });
    let has_meaning =
        |it: &char| it.is_ascii_alphanumeric() || (takes_clues && "=/,-".contains(*it));
    typed.filter(has_meaning).or_else(|| placed?.parse().ok()).map(|it| it.to_ascii_lowercase())
}

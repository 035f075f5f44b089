//! Turns key presses anywhere on the page into moves.

use leptos::{ev, prelude::*};
use mastermind::{Rules, round::editor::Edit};

use crate::{
    browser::dom::{find, listen, target_within},
    state::{Entry, use_settings},
};

/// Controls that have a use of their own for Enter. A place in the row is a radio, which has none.
const CONTROLS: &str = "button:not([role=radio]), a, summary";

/// `focus_place` is called when an arrow moves the cursor away from a place that has focus.
pub fn use_keys(entry: Entry, focus_place: impl Fn(usize) + 'static) {
    let settings = use_settings();
    // A button that was merely left with focus must not take Enter from someone who has since
    // been placing pegs; one that they moved to must.
    let is_placing = StoredValue::new(false);
    listen(ev::focusin, move |_| is_placing.set_value(false));
    listen(ev::click, move |event| {
        let by_pointer = event.detail() > 0;
        if by_pointer && target_within(&event, "main, nav").is_some() {
            is_placing.set_value(true);
        }
    });

    listen(ev::keydown, move |event| {
        let key = event.key();
        if is_for_others(&event) {
            return;
        }
        if key == "Enter" {
            if is_placing.get_value() || target_within(&event, CONTROLS).is_none() {
                event.prevent_default();
                if !event.repeat() {
                    entry.submit();
                }
            }
        } else if let Some(edit) =
            edit_for(&key, entry.rules(), settings.read_untracked().character_keys)
        {
            event.prevent_default();
            entry.edit(edit);
            let is_move = matches!(edit, Edit::Left | Edit::Right);
            if is_move && target_within(&event, "[data-place]").is_some() {
                focus_place(entry.editor.read_untracked().cursor().unwrap_or_default());
            }
            is_placing.set_value(true);
        }
    });
}

/// Stops an Enter that is being held down from pressing whichever button takes focus next.
pub fn ignore_held_enter() {
    listen(ev::keydown, |event| {
        if event.repeat() && event.key() == "Enter" {
            event.prevent_default();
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

fn edit_for(key: &str, rules: Rules, character_keys: bool) -> Option<Edit> {
    match key {
        "ArrowLeft" => Some(Edit::Left),
        "ArrowRight" => Some(Edit::Right),
        "Backspace" | "Delete" => Some(Edit::Delete),
        _ => Edit::for_character(rules, key.parse().ok().filter(|_| character_keys)?),
    }
}

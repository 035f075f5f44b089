//! Turns key presses anywhere on the page into moves.

use std::{cell::Cell, rc::Rc};

use mastermind::internal::{Edit, Rules};
use web_sys::{Event, KeyboardEvent, MouseEvent};

use super::{find, focus, listen, target_within};
use crate::{app::use_app, components::Entry};

/// Controls that have a use of their own for Enter. A place in the row is a radio, which has none.
const CONTROLS: &str = "button:not([role=radio]), a, summary";

pub fn listen_for(entry: Entry) {
    let app = use_app();
    // A button that was merely left with focus must not take Enter from someone who has since
    // been placing pegs; one that they moved to must.
    let is_placing = Rc::new(Cell::new(false));
    let placing = Rc::clone(&is_placing);
    listen("focusin", move |_: Event| placing.set(false));
    let placing = Rc::clone(&is_placing);
    listen("click", move |event: MouseEvent| {
        let by_pointer = event.detail() > 0;
        if by_pointer && target_within(&event, "main, nav").is_some() {
            placing.set(true);
        }
    });

    listen("keydown", move |event: KeyboardEvent| {
        let is_chord = event.ctrl_key() || event.alt_key() || event.meta_key();
        let is_taken = event.default_prevented()
            || find("dialog[open]").is_some()
            || target_within(&event, "select, textarea").is_some()
            || (event.key().starts_with("Arrow") && target_within(&event, "input").is_some());
        if is_chord || is_taken {
            return;
        }
        let key = event.key();
        if key == "Enter" {
            if is_placing.get() || target_within(&event, CONTROLS).is_none() {
                event.prevent_default();
                if !event.repeat() {
                    entry.check();
                }
            }
        } else if let Some(edit) = edit_for(&key, entry.rules(), app.settings.peek().character_keys)
        {
            event.prevent_default();
            entry.edit(edit);
            let is_move = matches!(edit, Edit::Left | Edit::Right);
            if is_move && target_within(&event, "[data-place]").is_some() {
                let place = entry.cursor().unwrap_or_default();
                focus::move_to(find(&format!("[data-place='{place}']")));
            }
            is_placing.set(true);
        }
    });
}

/// Stops an Enter that is being held down from pressing whichever button takes focus next.
pub fn ignore_held_enter() {
    listen("keydown", |event: KeyboardEvent| {
        if event.repeat() && event.key() == "Enter" {
            event.prevent_default();
        }
    });
}

fn edit_for(key: &str, rules: Rules, character_keys: bool) -> Option<Edit> {
    match (key, key.as_bytes()) {
        ("ArrowLeft", _) => Some(Edit::Left),
        ("ArrowRight", _) => Some(Edit::Right),
        ("Backspace" | "Delete", _) => Some(Edit::Delete),
        (_, [b'h' | b'H']) if character_keys => Some(Edit::Hold),
        (_, &[key]) if character_keys => {
            rules.symbols().find(|symbol| symbol.has_key(key.into())).map(Edit::Place)
        }
        _ => None,
    }
}

//! Dragging pegs into the row, by mouse, pen or finger.

use std::{cell::RefCell, rc::Rc};

use leptos::prelude::*;
use mastermind::internal::Edit;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use super::{listen, target_within};
use crate::components::Entry;

/// How far, in pixels, a pointer may wander and still be tapping.
const SLOP: i32 = 8;

struct Drag {
    peg: Element,
    start: (i32, i32),
    /// The copy of the peg that follows the pointer, once the pointer has moved.
    ghost: Option<Element>,
}

impl Drop for Drag {
    fn drop(&mut self) {
        if let Some(ghost) = &self.ghost {
            ghost.remove();
        }
    }
}

pub fn listen_for(entry: Entry) {
    let current = Rc::new(RefCell::new(None));

    let drag = Rc::clone(&current);
    listen("pointerdown", move |event: PointerEvent| {
        let peg = target_within(&event, ".board .peg, .palette .peg")
            .filter(|_| event.is_primary() && event.button() == 0);
        let start = (event.client_x(), event.client_y());
        drag.replace(peg.map(|peg| Drag { peg, start, ghost: None }));
    });

    let drag = Rc::clone(&current);
    listen("pointermove", move |event: PointerEvent| {
        if let Some(drag) = drag.borrow_mut().as_mut() {
            drag.follow(event.client_x(), event.client_y());
        }
    });

    let drag = Rc::clone(&current);
    listen("pointercancel", move |_: Event| drop(drag.take()));

    listen("pointerup", move |event: PointerEvent| {
        if let Some(edit) = current.take().and_then(|drag| drag.edit(entry, &event)) {
            entry.edit(edit);
        }
    });
}

impl Drag {
    fn follow(&mut self, x: i32, y: i32) -> Option<()> {
        if self.ghost.is_none() && (x - self.start.0).abs().max((y - self.start.1).abs()) > SLOP {
            let ghost: Element = self.peg.clone_node_with_deep(true).ok()?.unchecked_into();
            ghost.set_id("ghost");
            document().body()?.append_child(&ghost).ok()?;
            self.ghost = Some(ghost);
        }
        self.ghost.as_ref()?.set_attribute("style", &format!("--x:{x}px;--y:{y}px")).ok()
    }

    /// What letting go here amounts to.
    fn edit(&self, entry: Entry, event: &PointerEvent) -> Option<Edit> {
        self.ghost.as_ref()?;
        let below =
            document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
        let to = number_on(&below, "data-place")?;
        match number_on(&self.peg, "data-place") {
            Some(from) => Some(Edit::Swap(from, to)),
            None => Some(Edit::Drop(
                to,
                entry.rules().symbols().nth(number_on(&self.peg, "data-symbol")?)?,
            )),
        }
    }
}

fn number_on(element: &Element, attribute: &str) -> Option<usize> {
    element.closest(&format!("[{attribute}]")).ok()??.get_attribute(attribute)?.parse().ok()
}

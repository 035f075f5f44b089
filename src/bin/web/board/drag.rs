//! Dragging pegs into the row, and pressing and holding them, by mouse, pen or finger.

use std::time::Duration;

use leptos::ev;
use mastermind::{round::editor::Edit, rules::Symbol};
use web_sys::Element;

use super::pegs::Peg;
use crate::{
    browser::dom::{after, listen, target_within},
    prelude::*,
    state::{Entry, Gestures},
};

/// How far, in pixels, a pointer may wander and still be tapping.
const SLOP: i32 = 8;

/// Longer than a slow tap.
const LONG_PRESS: Duration = Duration::from_millis(600);

#[derive(Clone, Copy)]
struct Grab {
    symbol: Symbol,
    /// Its place, if it is in the row being filled.
    from: Option<usize>,
    start: (i32, i32),
    /// What holding it still would do.
    long_press: Option<Edit>,
}

/// The copy of a peg that follows the pointer.
#[component]
pub fn DraggedPeg(entry: Entry, can_hold: Signal<bool>) -> impl IntoView {
    let grab = RwSignal::new(None::<Grab>);
    // `None` until the pointer has moved too far for a tap.
    let pointer = RwSignal::new(None::<(i32, i32)>);
    let let_go = move || {
        grab.set(None);
        pointer.set(None);
    };

    let (gestures, presses) = (expect_context::<Gestures>(), StoredValue::new(0_usize));
    let on_long_press = move |press| {
        let is_still = || presses.get_value() == press && pointer.get().is_none();
        if let Some(edit) =
            grab.try_get().flatten().and_then(|it| it.long_press).filter(|_| is_still())
        {
            let_go();
            gestures.spend_press();
            entry.edit(edit);
        }
    };
    listen(ev::pointerdown, move |event| {
        pointer.set(None);
        grab.set(grabbed(entry, can_hold.get(), &event));
        *presses.write_value() += 1;
        let press = presses.get_value();
        after(LONG_PRESS, move || on_long_press(press));
    });
    listen(ev::pointermove, move |event| {
        let Some(Grab { start, .. }) = grab.get() else { return };
        let (x, y) = (event.client_x(), event.client_y());
        if pointer.get().is_some() || (x - start.0).abs().max((y - start.1).abs()) > SLOP {
            pointer.set(Some((x, y)));
        }
    });
    listen(ev::pointercancel, move |_| let_go());
    listen(ev::pointerup, move |event| {
        let dragged = grab.get().filter(|_| pointer.get().is_some());
        let_go();
        if let (Some(Grab { symbol, from, .. }), Some(to)) = (dragged, place_under(&event)) {
            entry.edit(from.map_or(Edit::Drop(to, symbol), |from| Edit::Swap(from, to)));
        }
    });

    let symbol = Memo::new(move |_| pointer.get().and(grab.get()).map(|grab| grab.symbol));
    let position = move || pointer.get().map(|(x, y)| format!("--x: {x}px; --y: {y}px"));
    view! {
        <ShowLet some=symbol let(symbol)>
            <div class="dragged" style=position>
                <Peg symbol />
            </div>
        </ShowLet>
    }
}

fn grabbed(entry: Entry, can_hold: bool, event: &ev::PointerEvent) -> Option<Grab> {
    let is_main = event.is_primary() && event.button() == 0;
    let peg = target_within(event, ".board .peg, .palette .peg").filter(|_| is_main)?;
    let symbol = entry.rules.symbols().nth(number_on(&peg, "data-symbol")?)?;
    let from = number_on(&peg, "data-place");
    let long_press = match from {
        Some(place) => can_hold.then_some(Edit::HoldAt(place)),
        None => target_within(event, ".palette")
            .filter(|_| entry.rules.repeats())
            .map(|_| Edit::FillWith(symbol)),
    };
    Some(Grab { symbol, from, start: (event.client_x(), event.client_y()), long_press })
}

fn place_under(event: &ev::PointerEvent) -> Option<usize> {
    let below = document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
    number_on(&below, "data-place")
}

fn number_on(element: &Element, attribute: &str) -> Option<usize> {
    element.closest(&format!("[{attribute}]")).ok()??.get_attribute(attribute)?.parse().ok()
}

//! Dragging pegs into the row, by mouse, pen or finger.

use leptos::ev;
use mastermind::{round::editor::Edit, rules::Symbol};
use web_sys::Element;

use super::pegs::Peg;
use crate::{
    browser::dom::{listen, target_within},
    prelude::*,
    state::Entry,
};

/// How far, in pixels, a pointer may wander and still be tapping.
const SLOP: i32 = 8;

#[derive(Clone, Copy)]
struct Grab {
    symbol: Symbol,
    /// Its place, if it is in the row being filled.
    from: Option<usize>,
    start: (i32, i32),
}

/// The copy of a peg that follows the pointer.
#[component]
pub fn DraggedPeg(entry: Entry) -> impl IntoView {
    let grab = RwSignal::new(None::<Grab>);
    // `None` until the pointer has moved too far for a tap.
    let pointer = RwSignal::new(None::<(i32, i32)>);
    let let_go = move || {
        grab.set(None);
        pointer.set(None);
    };

    listen(ev::pointerdown, move |event| {
        pointer.set(None);
        grab.set(grabbed(entry, &event));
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

fn grabbed(entry: Entry, event: &ev::PointerEvent) -> Option<Grab> {
    let is_main = event.is_primary() && event.button() == 0;
    let peg = target_within(event, ".board .peg, .palette .peg").filter(|_| is_main)?;
    Some(Grab {
        symbol: entry.rules.symbols().nth(number_on(&peg, "data-symbol")?)?,
        from: number_on(&peg, "data-place"),
        start: (event.client_x(), event.client_y()),
    })
}

fn place_under(event: &ev::PointerEvent) -> Option<usize> {
    let below = document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
    number_on(&below, "data-place")
}

fn number_on(element: &Element, attribute: &str) -> Option<usize> {
    element.closest(&format!("[{attribute}]")).ok()??.get_attribute(attribute)?.parse().ok()
}

use leptos::prelude::*;
use mastermind::internal::{Alphabet, Edit, Mark, Row, Shown, Symbol, capitalized};

use super::{Entry, peg};
use crate::views::{each, live};

/// The colors or the keypad. It marks what `places` clues have shown in `rows`.
#[component]
pub fn Palette(entry: Entry, #[prop(optional)] rows: Option<Memo<Vec<Row>>>) -> impl IntoView {
    let rules = entry.rules();
    let mut symbols: Vec<Symbol> = rules.symbols().collect();
    if rules.alphabet() == Alphabet::Digits && rules.colors() == 10 {
        // As on a keyboard, 0 comes last.
        symbols.rotate_left(1);
    }
    let key = |symbol: Symbol| {
        let mark = move || Shown::new(rules, &rows?.read()).mark(symbol);
        view! {
            <button
                aria-label=capitalized(symbol.name())
                title=move || mark().map_or("", Mark::name)
                on:click=move |_| entry.edit(Edit::Place(symbol))
            >
                {live(move || peg(symbol, mark()))}
            </button>
        }
    };
    view! {
        <div
            class=format!("palette of-{}", rules.colors())
            role="group"
            aria-label=format!("{}s", capitalized(rules.alphabet().noun()))
        >
            {each(symbols, key)}
        </div>
    }
}

use mastermind::{
    round::{editor::Edit, symbol_marks::SymbolMarks},
    rules::{Row, Symbol},
};

use super::pegs::Peg;
use crate::{
    prelude::*,
    state::{Entry, t, text},
};

/// The colors or the keypad. It marks what `places` clues have shown in `rows`.
#[component]
pub fn Palette(entry: Entry, #[prop(optional, into)] rows: Signal<Vec<Row>>) -> impl IntoView {
    let rules = entry.rules;
    let marks = Memo::new(move |_| SymbolMarks::new(rules, &rows.read()));
    let key = |symbol: Symbol| {
        let mark = Signal::derive(move || marks.read().mark(symbol));
        view! {
            <button
                aria-label=t!("palette-key", symbol = symbol)
                title=move || mark.get().map(|mark| text().say(&mark))
                on:click=move |_| entry.edit(Edit::Place(symbol))
            >
                <Peg symbol mark />
            </button>
        }
    };
    view! {
        <div
            class=format!("palette of-{}", rules.colors())
            role="group"
            data-repeatable
            aria-label=t!("palette", alphabet = rules.alphabet())
        >
            {rules.keypad().into_iter().map(key).collect_view()}
        </div>
    }
}

//! Pencil notes. The grid is one tab stop, and the arrows move inside it.

use leptos::{ev, html};
use mastermind::{
    Rules,
    game::{NoteChange, NoteColumn},
    round::notes::{Amount, Note, Notes},
    rules::Symbol,
};

use super::pegs::Peg;
use crate::{
    prelude::*,
    state::{Messages, t},
};

#[component]
pub fn NotesGrid(
    rules: Rules,
    #[prop(into)] notes: Signal<Notes>,
    /// Without this, the notes are only to be read.
    #[prop(optional)]
    on_change: Option<Callback<NoteChange>>,
) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let places = (0..rules.pegs()).map(NoteColumn::Place);
    let columns: Vec<_> =
        [NoteColumn::Everywhere, NoteColumn::Amount].into_iter().chain(places).collect();
    let (width, cells) = (columns.len(), columns.len() * rules.colors());
    let nodes =
        StoredValue::new((0..cells).map(|_| NodeRef::<html::Button>::new()).collect::<Vec<_>>());
    let tab_stop = RwSignal::new(2);

    let step = move |event: ev::KeyboardEvent| {
        let forward = match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
            "ArrowLeft" => cells - 1,
            "ArrowRight" => 1,
            "ArrowUp" => cells - width,
            "ArrowDown" => width,
            _ => return,
        };
        event.prevent_default();
        tab_stop.update(|index| *index = (*index + forward) % cells);
        if let Some(button) = nodes.read_value()[tab_stop.get()].get() {
            let _ = button.focus();
        }
    };
    let cell = move |symbol: Symbol, offset: usize, column: NoteColumn| {
        let index = symbol.index() * width + offset;
        let label = move || cell_label(column, rules, &notes.read(), symbol);
        let press = move |_| {
            tab_stop.set(index);
            on_change.inspect(|it| it.run(NoteChange { symbol, column }));
            messages.announce(label());
        };
        let is_certain = move || matches!(column, NoteColumn::Place(at) if notes.read().get(symbol, at) == Note::Certain);
        view! {
            <div role="gridcell">
                <button
                    node_ref=nodes.read_value()[index]
                    class:certain=is_certain
                    aria-label=label
                    tabindex=move || if tab_stop.get() == index { 0 } else { -1 }
                    on:click=press
                >
                    {(column == NoteColumn::Everywhere).then(|| view! { <Peg symbol /> })}
                    {Signal::derive(move || {
                        sign(column, &notes.read(), symbol).unwrap_or_default()
                    })}
                </button>
            </div>
        }
    };
    let line = |symbol: Symbol| {
        let cells =
            columns.iter().enumerate().map(|(offset, &column)| cell(symbol, offset, column));
        view! { <div role="row">{cells.collect_view()}</div> }
    };
    let head = || {
        view! {
            <div>
                <span>{t!("notes-count")}</span>
                {(1..=rules.pegs()).map(|place| view! { <span>{place}</span> }).collect_view()}
            </div>
        }
    };
    view! {
        <div class=format!("notes of-{}", rules.pegs())>
            // On a phone the grid folds into two halves, side by side.
            <div class="notes-head" aria-hidden="true">
                {[head(), head()]}
            </div>
            <div
                role="grid"
                data-repeatable
                aria-label=t!("notes")
                aria-readonly=on_change.is_none().then_some("true")
                on:keydown=step
            >
                {rules.symbols().map(line).collect_view()}
            </div>
            <p class="muted">{on_change.map(|_| t!("notes-help"))}</p>
        </div>
    }
}

fn sign(column: NoteColumn, notes: &Notes, symbol: Symbol) -> Option<String> {
    match (column, notes.amount(symbol)) {
        (NoteColumn::Everywhere, _) | (NoteColumn::Amount, Amount::Unknown) => None,
        (NoteColumn::Place(place), _) => match notes.get(symbol, place) {
            Note::Blank => None,
            Note::RuledOut => Some("×".to_owned()),
            Note::Certain => Some("✓".to_owned()),
        },
        (NoteColumn::Amount, Amount::AtLeastOne) => Some("1+".to_owned()),
        (NoteColumn::Amount, Amount::Exactly(number)) => Some(number.to_string()),
    }
}

fn cell_label(column: NoteColumn, rules: Rules, notes: &Notes, symbol: Symbol) -> String {
    match column {
        NoteColumn::Everywhere => {
            t!("note-everywhere", symbol = symbol, out = notes.is_ruled_out(rules, symbol))
        }
        NoteColumn::Place(at) => match notes.get(symbol, at) {
            Note::Blank => t!("note-blank", symbol = symbol, place = at + 1),
            Note::RuledOut => t!("note-ruled-out", symbol = symbol, place = at + 1),
            Note::Certain => t!("note-certain", symbol = symbol, place = at + 1),
        },
        NoteColumn::Amount => match sign(column, notes, symbol) {
            Some(amount) => t!("note-amount", symbol = symbol, amount = amount),
            None => t!("note-no-amount", symbol = symbol),
        },
    }
}

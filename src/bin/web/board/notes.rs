//! Pencil notes. The grid is one tab stop, and the arrows move inside it.

use leptos::{ev, html, prelude::*};
use mastermind::{
    Rules,
    game::Game,
    round::notes::{Amount, Note, Notes},
    rules::Symbol,
};

use super::pegs::Peg;
use crate::state::{Messages, Saved, t};

/// What a cell notes about its line's symbol.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Everywhere,
    Place(usize),
    Amount,
}

/// A game's own notes.
#[component]
pub fn GameNotes(game: Saved<Game>) -> impl IntoView {
    let rules = game.read_untracked().rules();
    let on_change = Callback::new(move |change: NoteChange| {
        game.update(|game| change.column.press(rules, &mut game.notes, change.symbol));
    });
    view! { <NotesGrid rules notes=Memo::new(move |_| game.read().notes) on_change /> }
}

#[derive(Clone, Copy)]
pub struct NoteChange {
    symbol: Symbol,
    column: Column,
}

#[component]
pub fn NotesGrid(
    rules: Rules,
    #[prop(into)] notes: Signal<Notes>,
    /// Without this, the notes are only to be read.
    #[prop(optional)]
    on_change: Option<Callback<NoteChange>>,
) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let places = (0..rules.pegs()).map(Column::Place);
    let columns: Vec<_> =
        [Column::Everywhere].into_iter().chain(places).chain([Column::Amount]).collect();
    let (width, cells) = (columns.len(), columns.len() * rules.colors());
    let nodes =
        StoredValue::new((0..cells).map(|_| NodeRef::<html::Button>::new()).collect::<Vec<_>>());
    let tab_stop = RwSignal::new(1);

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
        if let Some(button) = nodes.read_value()[tab_stop.get_untracked()].get_untracked() {
            let _ = button.focus();
        }
    };
    let cell = move |symbol: Symbol, offset: usize, column: Column| {
        let index = symbol.index() * width + offset;
        let label = move || column.label(rules, &notes.read(), symbol);
        let press = move |_| {
            tab_stop.set(index);
            on_change.inspect(|it| it.run(NoteChange { symbol, column }));
            messages.announce(untrack(label));
        };
        let is_certain = move || matches!(column, Column::Place(at) if notes.read().get(symbol, at) == Note::Certain);
        view! {
            <div role="gridcell">
                <button
                    node_ref=nodes.read_value()[index]
                    class:certain=is_certain
                    aria-label=label
                    tabindex=move || if tab_stop.get() == index { 0 } else { -1 }
                    on:click=press
                >
                    {(column == Column::Everywhere).then(|| view! { <Peg symbol /> })}
                    {move || column.sign(&notes.read(), symbol)}
                </button>
            </div>
        }
    };
    let line = |symbol: Symbol| {
        let cells =
            columns.iter().enumerate().map(|(offset, &column)| cell(symbol, offset, column));
        view! { <div role="row">{cells.collect_view()}</div> }
    };
    view! {
        <div class=format!("notes of-{}", rules.pegs())>
            <div class="notes-head" aria-hidden="true">
                <span></span>
                {(1..=rules.pegs()).map(|place| view! { <span>{place}</span> }).collect_view()}
                <span>{t!("notes-count")}</span>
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

impl Column {
    fn press(self, rules: Rules, notes: &mut Notes, symbol: Symbol) {
        match self {
            Self::Everywhere => notes.toggle_symbol(rules, symbol),
            Self::Place(place) => notes.cycle(symbol, place),
            Self::Amount => notes.cycle_amount(rules, symbol),
        }
    }

    fn sign(self, notes: &Notes, symbol: Symbol) -> Option<String> {
        match (self, notes.amount(symbol)) {
            (Self::Everywhere, _) | (Self::Amount, Amount::Unknown) => None,
            (Self::Place(place), _) => match notes.get(symbol, place) {
                Note::Blank => None,
                Note::RuledOut => Some("×".to_owned()),
                Note::Certain => Some("✓".to_owned()),
            },
            (Self::Amount, Amount::AtLeastOne) => Some("1+".to_owned()),
            (Self::Amount, Amount::Exactly(number)) => Some(number.to_string()),
        }
    }

    fn label(self, rules: Rules, notes: &Notes, symbol: Symbol) -> String {
        match self {
            Self::Everywhere => {
                t!("note-everywhere", symbol = symbol, out = notes.is_ruled_out(rules, symbol))
            }
            Self::Place(at) => match notes.get(symbol, at) {
                Note::Blank => t!("note-blank", symbol = symbol, place = at + 1),
                Note::RuledOut => t!("note-ruled-out", symbol = symbol, place = at + 1),
                Note::Certain => t!("note-certain", symbol = symbol, place = at + 1),
            },
            Self::Amount => match self.sign(notes, symbol) {
                Some(amount) => t!("note-amount", symbol = symbol, amount = amount),
                None => t!("note-no-amount", symbol = symbol),
            },
        }
    }
}

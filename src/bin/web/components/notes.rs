use leptos::prelude::*;
use mastermind::internal::{Amount, Game, Note, Notes, Symbol, capitalized};
use web_sys::KeyboardEvent;

use super::peg;
use crate::{
    app::use_app,
    browser::{find, focus},
    slot::Slot,
    views::{each, memo, text},
};

/// Pencil notes. The grid is one tab stop, and the arrows move inside it.
#[component]
pub fn NotesGrid(game: Slot<Game>) -> impl IntoView {
    let app = use_app();
    let rules = game.peek().rules();
    // Each line has the symbol, its places, and its amount.
    let (width, cells) = (rules.pegs() + 2, rules.colors() * (rules.pegs() + 2));
    let focused = RwSignal::new(1_usize);

    let step = move |event: KeyboardEvent| {
        let from = focused.get_untracked();
        let to = match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return,
            "ArrowLeft" => from + cells - 1,
            "ArrowRight" => from + 1,
            "ArrowUp" => from + cells - width,
            "ArrowDown" => from + width,
            _ => return,
        } % cells;
        event.prevent_default();
        focused.set(to);
        focus::move_to(find(&format!("[data-cell='{to}']")));
    };
    let cell = move |symbol: Symbol, column: usize| {
        let index = symbol.index() * width + column;
        let cell = match column {
            0 => Cell::Symbol,
            _ if column > rules.pegs() => Cell::Amount,
            _ => Cell::Place(column - 1),
        };
        let shown = memo(move || cell.sign(&game.read().notes, symbol));
        let press = move |_| {
            focused.set(index);
            game.update(|game| match cell {
                Cell::Symbol => game.notes.toggle_symbol(rules, symbol),
                Cell::Place(place) => game.notes.cycle(symbol, place),
                Cell::Amount => game.notes.cycle_amount(rules, symbol),
            });
            app.announce(cell.spoken(&game.peek(), symbol));
        };
        view! {
            <div role="gridcell">
                <button
                    class=move || if shown.get() == "✓" { "certain" } else { "" }
                    aria-label=move || cell.spoken(&game.read(), symbol)
                    tabindex=move || if focused.get() == index { "0" } else { "-1" }
                    data-cell=index.to_string()
                    on:click=press
                >
                    {if column == 0 { peg(symbol, None) } else { text(move || shown.get()) }}
                </button>
            </div>
        }
    };
    view! {
        <div class=format!("notes of-{}", rules.pegs())>
            <div class="notes-head" aria-hidden="true">
                <span></span>
                {each(1..=rules.pegs(), |place| view! { <span>{place.to_string()}</span> })}
                <span>"Count"</span>
            </div>
            <div role="grid" aria-label="Notes" on:keydown=step>
                {each(
                    rules.symbols(),
                    |symbol| {
                        view! {
                            <div role="row">{each(0..width, |column| cell(symbol, column))}</div>
                        }
                    },
                )}
            </div>
            <p class="muted">
                "Tap once to rule out, twice for certain. Tap a peg to rule it out everywhere."
            </p>
        </div>
    }
}

#[derive(Clone, Copy)]
enum Cell {
    Symbol,
    Place(usize),
    Amount,
}

impl Cell {
    fn sign(self, notes: &Notes, symbol: Symbol) -> String {
        match (self, notes.amount(symbol)) {
            (Self::Place(place), _) => match notes.get(symbol, place) {
                Note::Blank => "",
                Note::RuledOut => "×",
                Note::Certain => "✓",
            }
            .to_owned(),
            (_, Amount::Unknown) => String::new(),
            (_, Amount::AtLeastOne) => "1+".to_owned(),
            (_, Amount::Exactly(number)) => number.to_string(),
        }
    }

    fn spoken(self, game: &Game, symbol: Symbol) -> String {
        let (name, notes) = (capitalized(symbol.name()), &game.notes);
        match self {
            Self::Symbol if notes.is_ruled_out(game.rules(), symbol) => {
                format!("{name}, every place: ruled out")
            }
            Self::Symbol => format!("{name}, every place: possible"),
            Self::Place(place) => {
                let note = match notes.get(symbol, place) {
                    Note::Blank => "no note",
                    Note::RuledOut => "ruled out",
                    Note::Certain => "certain",
                };
                format!("{name}, place {}: {note}", place + 1)
            }
            Self::Amount if notes.amount(symbol) == Amount::Unknown => {
                format!("{name}, count: no note")
            }
            Self::Amount => format!("{name}, count: {}", self.sign(notes, symbol)),
        }
    }
}

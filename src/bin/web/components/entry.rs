//! The row being filled.

use leptos::prelude::*;
use mastermind::internal::{Edit, Game, RowEditor, Rules};

use super::{Icon, button, icon, peg};
use crate::{
    app::use_app,
    browser::{drag, keys},
    slot::Slot,
    views::{aria, each, keyed, memo, text},
};

/// A row editor, and where its edits go. The row, the palette, keys and drags all work through it.
#[derive(Clone, Copy)]
pub struct Entry {
    editor: Memo<RowEditor>,
    on_edit: Callback<Edit>,
    on_check: Callback<()>,
}

impl Entry {
    /// `on_edit` applies an edit, and says what it did.
    pub fn new(
        editor: impl Fn() -> RowEditor + Send + Sync + 'static,
        on_edit: impl Fn(Edit) -> String + Send + Sync + 'static,
        on_check: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        let app = use_app();
        Self {
            editor: memo(editor),
            on_edit: Callback::new(move |edit| app.announce(on_edit(edit))),
            on_check: Callback::new(move |()| on_check()),
        }
    }

    pub fn of_game(game: Slot<Game>, on_check: impl Fn() + Send + Sync + 'static) -> Self {
        Self::new(
            move || game.read().editor,
            move |edit| game.update(|game| game.editor.apply(edit)),
            on_check,
        )
    }

    pub fn of_signal(
        editor: RwSignal<RowEditor>,
        on_check: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self::new(move || editor.get(), move |edit| editor.write().apply(edit), on_check)
    }

    pub fn edit(self, edit: Edit) {
        self.on_edit.run(edit);
    }

    pub fn rules(self) -> Rules {
        self.editor.read_untracked().rules()
    }

    pub fn check(self) {
        self.on_check.run(());
    }

    pub fn cursor(self) -> Option<usize> {
        self.editor.read_untracked().cursor()
    }
}

#[component]
pub fn EntryRow(
    entry: Entry,
    /// The row's number on its board, if it is on one.
    #[prop(optional)]
    number: Option<Memo<usize>>,
) -> impl IntoView {
    keys::listen_for(entry);
    drag::listen_for(entry);
    let label = move || number.map_or("Your code".to_owned(), |n| format!("Row {}", n.get()));
    let hold = move || {
        view! {
            <button
                class="hold"
                aria-label="Hold"
                title="Hold the chosen peg for the next row (H)"
                on:click=move |_| entry.edit(Edit::Hold)
            >
                {icon(Icon::Lock)}
            </button>
        }
        .into_any()
    };
    view! {
        <div class="row current">
            <span class="number" aria-hidden="true">
                {text(move || number.map(|n| n.get().to_string()).unwrap_or_default())}
            </span>
            <div class="pegs" role="radiogroup" aria-label=label tabindex="-1" data-home="">
                {each(0..entry.rules().pegs(), |place| place_button(entry, place))}
            </div>
            {number.map(|_| hold())}
        </div>
    }
}

fn place_button(entry: Entry, place: usize) -> impl IntoView {
    let editor = entry.editor;
    let letter =
        move || editor.read().peg(place).map(|symbol| symbol.to_string()).unwrap_or_default();
    // With no place chosen, the last one stands for the row in the tab order.
    let is_tab_stop = move || editor.read().cursor().unwrap_or(entry.rules().pegs() - 1) == place;
    view! {
        <button
            class=move || if editor.read().is_held(place) { "place held" } else { "place" }
            role="radio"
            aria-checked=move || aria(editor.read().cursor() == Some(place))
            aria-label=move || editor.read().spoken(place)
            tabindex=move || if is_tab_stop() { "0" } else { "-1" }
            data-place=place.to_string()
            on:click=move |_| entry.edit(Edit::Choose(place))
        >
            {keyed(
                letter,
                move |_| editor.read_untracked().peg(place).map(|symbol| peg(symbol, None)),
            )}
            {icon(Icon::Lock)}
        </button>
    }
}

/// Delete, and the button that submits the row.
#[component]
pub fn EntryButtons(entry: Entry, submit: &'static str) -> impl IntoView {
    vec![
        button("Delete", "", move || entry.edit(Edit::Delete)),
        button(submit, "primary", move || entry.check()),
    ]
}

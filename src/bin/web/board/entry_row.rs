//! The row being filled.

use leptos::html;
use mastermind::round::editor::Edit;

use super::{drag::DraggedPeg, keys::use_keys, pegs::Peg};
use crate::{
    prelude::*,
    state::{Entry, t, text},
    ui::{Button, Glyph, Icon, Look},
};

#[component]
pub fn EntryRow(
    entry: Entry,
    /// The row's index on its board, if it is on one.
    #[prop(optional, into)]
    index: Signal<Option<usize>>,
    /// What the styles are to light in it.
    #[prop(optional, into)]
    lit: Signal<Option<String>>,
) -> impl IntoView {
    let places: Vec<_> = (0..entry.rules.pegs()).map(|_| NodeRef::<html::Button>::new()).collect();
    let buttons =
        places.iter().enumerate().map(|(index, &node)| view! { <PlaceButton entry index node /> });
    let buttons = buttons.collect_view();
    use_keys(entry, move |place| {
        if let Some(button) = places.get(place).and_then(NodeRef::get) {
            let _ = button.focus();
        }
    });
    let number = move || index.get().map(|index| index + 1);
    // Only a game has a next row to hold a peg for.
    let can_hold = Signal::derive(move || number().is_some() && !entry.takes_clues);
    let label = move || number().map_or_else(|| t!("your-code"), |it| t!("row-label", number = it));
    view! {
        <div class="row current" data-lit=lit>
            <span class="number" aria-hidden="true">
                {Signal::derive(move || number().map(|it| it.to_string()).unwrap_or_default())}
            </span>
            <div class="pegs" role="radiogroup" aria-label=label tabindex="-1" data-home>
                {buttons}
            </div>
            <Show when=can_hold>
                <Shortcuts entry />
            </Show>
        </div>
        <DraggedPeg entry can_hold />
    }
}

/// What a long press does, for a keyboard or a screen reader.
#[component]
fn Shortcuts(entry: Entry) -> impl IntoView {
    view! {
        <Show when=entry.rules.repeats()>
            <Button label=t!("fill") look=Look::OnFocus on_press=move || entry.edit(Edit::Fill) />
        </Show>
        <Button label=t!("hold") look=Look::OnFocus on_press=move || entry.edit(Edit::Hold) />
    }
}

#[component]
fn PlaceButton(entry: Entry, index: usize, node: NodeRef<html::Button>) -> impl IntoView {
    let place = Memo::new(move |_| entry.editor.read().place(index));
    let cursor = move || entry.editor.read().cursor();
    // With no place chosen, the last one stands for the row in the tab order.
    let is_tab_stop = move || cursor().unwrap_or(entry.rules.pegs() - 1) == index;
    view! {
        <button
            node_ref=node
            class="place"
            class:held=move || place.get().is_held
            role="radio"
            aria-checked=move || (cursor() == Some(index)).to_string()
            aria-label=move || text().say(&place.get())
            tabindex=move || if is_tab_stop() { 0 } else { -1 }
            data-place=index
            data-repeatable
            on:click=move |_| entry.edit(Edit::Choose(index))
        >
            // Each new peg drops in.
            <Afresh key=move || place.get().peg let(peg)>
                {peg.map(|symbol| view! { <Peg symbol /> })}
            </Afresh>
            <Icon glyph=Glyph::Lock />
        </button>
    }
}

/// Delete, and the button that submits the row.
#[component]
pub fn EntryButtons(entry: Entry, submit: String) -> impl IntoView {
    view! {
        <Button label=t!("delete") repeatable=true on_press=move || entry.edit(Edit::Delete) />
        <Button label=submit look=Look::Primary on_press=move || entry.submit() />
    }
}

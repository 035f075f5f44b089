//! A scored row, and all that can be shown on it or done to it.

use mastermind::{coach::Light, rules::Row, solver::BuiltIn};

use super::{
    marked_row::{MarkedRow, Pencil},
    pegs::Scored,
};
use crate::{
    prelude::*,
    state::{t, text},
};

#[derive(Clone, Copy)]
pub struct RowAction {
    /// Its name, from the row's number.
    pub label: fn(usize) -> String,
    /// Whether it can be done when there is no row to fill.
    pub is_lasting: bool,
    /// Takes the row's index.
    pub act: Callback<usize>,
}

/// The fit check of a board's rows.
#[derive(Clone, Copy)]
pub struct Badges {
    /// Whether the row being filled fits each, while that is on show.
    pub fits: Memo<Option<Vec<bool>>>,
    /// Takes the row's index.
    pub on_explain: Callback<usize>,
}

/// What the styles are to light in a row: its markers, then its places, from 1.
pub fn lit(lights: &[Light], row: usize) -> Option<String> {
    let Light { places, is_blacks_only, .. } = lights.iter().find(|it| it.row == row)?;
    let markers = if *is_blacks_only { "black" } else { "all" };
    Some(places.iter().fold(markers.to_owned(), |lit, place| format!("{lit} {}", place + 1)))
}

#[component]
pub fn PlayedRow(
    index: usize,
    row: Row,
    owner: Option<BuiltIn>,
    action: Signal<Option<RowAction>>,
    pencil: Option<Pencil>,
    badges: Option<Badges>,
    lights: Signal<Vec<Light>>,
    #[prop(into)] left: Signal<Option<usize>>,
) -> impl IntoView {
    let number = index + 1;
    let lit = Memo::new(move |_| lit(&lights.read(), index));
    let fits = Memo::new(move |_| badges?.fits.read().as_ref()?.get(index).copied());
    let is_broken = move || fits.get() == Some(false);
    let spoken = Signal::derive(move || {
        let fit = fits.get().map(|fits| t!("fit-row-spoken", fits = fits));
        text().paragraph([text().numbered_row(owner, number, row), fit.unwrap_or_default()])
    });
    let picture = move |takes_taps: bool| match pencil {
        Some(pencil) => view! { <MarkedRow index row pencil takes_taps /> }.into_any(),
        None => view! { <Scored row /> }.into_any(),
    };
    // One tap has one meaning: with the pencil in hand, the row as a whole takes none.
    let is_marking = move || pencil.is_some_and(|it| it.is_in_hand.get());
    let as_button = move |action: RowAction| {
        view! {
            <button
                class="scored"
                data-repeatable
                aria-label=(action.label)(number)
                on:click=move |_| action.act.run(index)
            >
                {picture(false)}
            </button>
        }
    };
    let plain =
        move || view! { <span class="scored" data-repeatable>{picture(is_marking())}</span> };
    view! {
        <div
            class="row"
            class:cited=move || lit.read().is_some()
            class:broken=is_broken
            data-lit=lit
            class:won=row.clue().is_win()
            role="listitem"
        >
            <span class="spoken">{spoken}</span>
            <span class="number" aria-hidden="true">
                {number}
            </span>
            <Show when=move || fits.get().is_some()>
                <button
                    class="badge"
                    aria-label=move || t!("fit-badge", row = number, fits = !is_broken())
                    on:click=move |_| _ = badges.inspect(|it| it.on_explain.run(index))
                ></button>
            </Show>
            <ShowLet
                some=move || action.get().filter(|_| !is_marking())
                fallback=plain
                children=as_button
            />
            <ShowLet some=left let(left)>
                <span class="left" role="img" aria-label=t!("codes-left-label", count = left)>
                    {t!("number", number = left)}
                </span>
            </ShowLet>
        </div>
    }
}

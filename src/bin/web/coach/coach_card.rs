//! What the coach has to say of the row being filled. It is fetched when it is first needed.

use wasm_split_helpers::wasm_split;

use super::{fit_card::FitCard, hint_card::HintCard};
use crate::{
    prelude::*,
    state::Table,
    ui::{Later, Loaded, loaded},
};

/// The open hint or the fit check's explanation, if there is one. There are never both.
#[component]
pub fn CoachCard(table: Table) -> impl IntoView {
    view! {
        <Show when=move || table.hints.read().is_open() || table.explanation.read().is_some()>
            <Later load=move || coach_card(table) />
        </Show>
    }
}

#[wasm_split(coach, fallible)]
fn coach_card(table: Table) -> Loaded {
    loaded(move || {
        view! {
            <Show when=move || table.hints.read().is_open() fallback=move || view! { <FitCard table /> }>
                <HintCard table />
            </Show>
        }
    })
}

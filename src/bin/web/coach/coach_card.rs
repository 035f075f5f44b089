//! What the coach has to say on a game's screen. It is fetched when it is first needed.

use mastermind::game::FitCheck;

use super::{fit_card::FitCard, fit_offer::FitOffer, hint_card::HintCard};
use crate::{
    prelude::*,
    state::{Address, Table, fit_check, use_settings},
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

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(coach, fallible))]
fn coach_card(table: Table) -> Loaded {
    loaded(move || {
        view! {
            <Show
                when=move || table.hints.read().is_open()
                fallback=move || view! { <FitCard table /> }
            >
                <HintCard table />
            </Show>
        }
    })
}

/// What the coach has to offer once a game is over.
#[component]
pub fn CoachOffer(table: Table) -> impl IntoView {
    let (settings, link) = (use_settings().get_untracked(), expect_context::<Address>().link());
    let is_off = fit_check(&link.read_untracked(), &settings) == FitCheck::Off;
    let is_due = is_off && settings.may_offer_fit_check(&**table.game.read_untracked());
    is_due.then(|| view! { <Later load=move || coach_offer(table) /> })
}

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(coach, fallible))]
fn coach_offer(table: Table) -> Loaded {
    loaded(move || view! { <FitOffer transcript=table.game.read_untracked().transcript() /> })
}

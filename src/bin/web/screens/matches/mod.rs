//! Match: two players take turns as codemaker, on one device or by links.

mod lobby;
mod phases;
mod scoreboard;

use leptos::{either::Either, prelude::*};
use mastermind::{
    game::{Match, MatchId, Scoresheet},
    links::Route,
    storage::slots,
};

use super::broken_link::BrokenLink;
use crate::{
    browser::clock::now,
    state::{Address, Messages, Saved, Saves, t, text},
};
pub use lobby::LobbyScreen;
use phases::PhaseView;

#[component]
pub fn MatchScreen(id: MatchId) -> impl IntoView {
    let (saves, slot) = (expect_context::<Saves>(), slots::scoresheet(id));
    let Some(stored) = saves.with(|store| store.load::<Match>(&slot)) else {
        return Either::Left(view! { <BrokenLink cause=t!("match-unknown") /> });
    };
    let current = Saved::open(slot, move || stored.clone());
    Either::Right(view! {
        <For
            each=move || [current.with(|it| (it.sheet.round(), it.phase()))]
            key=|&stage| stage
            let((_, phase))
        >
            <PhaseView current phase />
        </For>
    })
}

/// Takes in a link, and makes way for its match, so that a reload or Back does not open it again.
#[component]
pub fn MatchLinkScreen(token: String) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let messages = expect_context::<Messages>();
    match Scoresheet::from_token(&token) {
        Ok(sheet) => {
            Effect::new(move || {
                let reception = saves.with(|store| store.receive(sheet.clone(), now()));
                text().reception(reception).into_iter().for_each(|news| messages.notify(news));
                address.redirect(&Route::Match(sheet.terms.id));
            });
            None
        }
        Err(error) => Some(view! { <BrokenLink cause=text().say(&error) /> }),
    }
}

/// Saves a new match, and goes to it.
fn use_start() -> impl Fn(Match) + Copy {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    move |new| {
        saves.with(|store| store.save(&slots::scoresheet(new.id()), &new));
        address.go(&Route::Match(new.id()));
    }
}

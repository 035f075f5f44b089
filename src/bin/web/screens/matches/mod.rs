//! Match: two players take turns as codemaker, on one device or by links.

mod lobby;
mod phases;
mod scoreboard;

use leptos::either::Either;
use mastermind::{
    game::{Match, MatchId, Scoresheet},
    links::Route,
    storage::{changes, slots},
};
use wasm_split_helpers::wasm_split;

use super::broken_link::BrokenLink;
use crate::{
    browser::clock::now,
    prelude::*,
    state::{Address, Messages, Saves, t, text},
    ui::{Loaded, loaded},
};
use lobby::LobbyScreen;
use phases::PhaseView;

#[wasm_split(games, fallible)]
pub fn lobby_screen() -> Loaded {
    loaded(LobbyScreen)
}

#[wasm_split(games, fallible)]
pub fn match_screen(id: MatchId) -> Loaded {
    loaded(move || view! { <MatchScreen id /> })
}

#[wasm_split(games, fallible)]
pub fn link_screen(token: String) -> Loaded {
    loaded(move || view! { <MatchLinkScreen token=token.clone() /> })
}

#[component]
fn MatchScreen(id: MatchId) -> impl IntoView {
    let stored = expect_context::<Saves>().watch(slots::whole_match(id));
    let stage = move || stored.read().as_ref().map(|it| (it.sheet.round(), it.phase()));
    view! {
        <Afresh key=stage let(_)>
            {match stored.get_untracked() {
                Some(it) => Either::Left(view! { <PhaseView it /> }),
                None => Either::Right(view! { <BrokenLink cause=t!("match-unknown") /> }),
            }}
        </Afresh>
    }
}

/// Takes in a link, and makes way for its match, so that a reload or Back does not open it again.
#[component]
fn MatchLinkScreen(token: String) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let messages = expect_context::<Messages>();
    match Scoresheet::from_token(&token) {
        Ok(sheet) => {
            Effect::new(move || {
                let reception =
                    saves.write(|store| changes::receive_match(store, sheet.clone(), now()));
                text()
                    .reception(reception)
                    .into_iter()
                    .for_each(|news| messages.notify_next_screen(news));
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
        saves.write(|store| store.put(&slots::whole_match(new.id()), &new));
        address.go(&Route::Match(new.id()));
    }
}

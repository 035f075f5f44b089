//! Match: two players take turns as codemaker, on one device or by links.

mod new_match;
mod phases;
mod scoreboard;
mod terms;

use leptos::either::Either;
use mastermind::{
    game::{Match, MatchId, Scoresheet},
    links::Route,
    storage::{changes, slots},
};

use super::broken_link::BrokenLink;
use crate::{
    browser::clock::now,
    prelude::*,
    state::{Address, Messages, Saves, t, text},
    ui::{Button, Loaded, Look, Menu, Title, loaded},
};
use new_match::NewMatchScreen;
use phases::PhaseView;

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(games, fallible))]
pub fn new_screen() -> Loaded {
    loaded(NewMatchScreen)
}

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(games, fallible))]
pub fn match_screen(id: MatchId) -> Loaded {
    loaded(move || view! { <MatchScreen id /> })
}

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(games, fallible))]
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
    match Scoresheet::from_token(&token) {
        Ok(sheet) => Either::Left(view! { <Receiving sheet /> }),
        Err(error) => Either::Right(view! { <BrokenLink cause=text().say(&error) /> }),
    }
}

/// It asks who is playing, where this browser cannot know.
#[component]
fn Receiving(sheet: Scoresheet) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let (messages, sheet) = (expect_context::<Messages>(), StoredValue::new(sheet));
    let receive = move |seat| {
        let sheet = sheet.read_value();
        let reception = saves.write(|store| changes::receive_match(store, &sheet, seat, now()))?;
        text().reception(reception).into_iter().for_each(|it| messages.notify_next_screen(it));
        address.redirect(&Route::Match(sheet.terms.id));
        Some(())
    };
    let is_asking = RwSignal::new(false);
    Effect::new(move || is_asking.set(receive(None).is_none()));
    let question = move || {
        let sheet = sheet.get_value();
        let (sender, receiver) = (sheet.sender(), sheet.receiver());
        let answer = |seat, look| {
            let label = t!("match-ready", name = sheet.name(seat));
            view! { <Button label look on_press=move || _ = receive(Some(seat)) /> }
        };
        let detail =
            t!("match-link-between", sender = sheet.name(sender), receiver = sheet.name(receiver));
        view! {
            <div class="page">
                <Title heading=t!("match-who") detail />
                {answer(receiver, Look::Primary)}
                {answer(sender, Look::Plain)}
            </div>
            <Menu />
        }
    };
    view! { <Show when=is_asking>{question()}</Show> }
}

/// Saves a new match, and goes to it.
fn use_start() -> impl Fn(Match) + Copy {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    move |new| {
        let route = Route::Match(new.id());
        saves.write(|store| changes::start_match(store, new));
        address.open(&address.link().get().query(), &route);
    }
}

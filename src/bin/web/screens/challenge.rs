//! Challenge: crack a code from a link.

use leptos::{either::Either, prelude::*};
use mastermind::{game::Challenge, links::Route, storage::slots};

use super::broken_link::BrokenLink;
use crate::{
    browser::clock::now,
    game::GameView,
    state::{Address, Saved, t, text},
    ui::{Button, Look, Title},
};

#[component]
pub fn ChallengeScreen(token: String) -> impl IntoView {
    match Challenge::from_token(&token) {
        Ok(challenge) => Either::Left(view! { <ChallengeGame challenge /> }),
        Err(error) => Either::Right(view! { <BrokenLink cause=text().say(&error) /> }),
    }
}

#[component]
fn ChallengeGame(challenge: Challenge) -> impl IntoView {
    let address = expect_context::<Address>();
    let game = Saved::open(slots::challenge(challenge), move || challenge.start(now()));
    let heading = move || {
        let detail = match challenge.to_beat {
            Some(guesses) => t!("challenge-to-beat", guesses = guesses),
            None => t!("challenge-set-for-you"),
        };
        view! { <Title heading=t!("screen-challenge") detail /> }
    };
    view! {
        <GameView game heading>
            <Button
                label=t!("play-more")
                look=Look::Primary
                on_press=move || address.go(&Route::Play)
            />
        </GameView>
    }
}

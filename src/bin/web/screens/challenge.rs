//! Challenge: crack a code from a link, or see what became of one's own.

use leptos::{either::Either, prelude::*};
use mastermind::{
    Rules,
    game::{Challenge, Score, Sent},
    links::Route,
    storage::slots,
};

use super::broken_link::BrokenLink;
use crate::{
    board::CodeList,
    browser::{clock::now, location},
    game::{GameView, Scores, score_to_beat},
    state::{Address, Saved, Saves, Sharing, t, text},
    ui::{Button, Card, Look, Menu, Title, Toast},
};

#[component]
pub fn ChallengeScreen(token: String) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let challenge = match Challenge::from_token(&token) {
        Ok(challenge) => challenge,
        Err(error) => return Either::Left(view! { <BrokenLink cause=text().say(&error) /> }),
    };
    let known = RwSignal::new(saves.with(|store| store.recognize(challenge)));
    let on_practice = Callback::new(move |()| {
        saves.with(|store| store.hand_over(challenge, now()));
        known.set(None);
    });
    Either::Right(view! {
        <ShowLet some=known fallback=move || view! { <ChallengeGame challenge /> } let(sent)>
            <KnownCode sent on_practice />
        </ShowLet>
    })
}

#[component]
fn ChallengeGame(challenge: Challenge) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let game = Saved::open(slots::challenge(challenge), move || {
        saves.with(|store| store.challenge_game(challenge, now()))
    });
    let heading = move || {
        let detail = challenge.to_beat.map_or_else(|| t!("challenge-set-for-you"), score_to_beat);
        view! { <Title heading=t!("screen-challenge") detail /> }
    };
    let results = move || {
        let own = Some(Score::of(&game.read_untracked()));
        challenge.to_beat.map(|theirs| view! { <Scores own theirs /> })
    };
    view! {
        <GameView game heading results>
            <SendOneBack rules=challenge.rules />
        </GameView>
    }
}

/// In place of a game whose code the player has set, or played and passed on.
#[component]
fn KnownCode(sent: Sent, on_practice: Callback<()>) -> impl IntoView {
    let (sharing, Sent { challenge, reply, .. }) = (expect_context::<Sharing>(), sent);
    let share = move || sharing.offer(text().shared_challenge(challenge, &location::site()));
    let heading = if reply.is_some() { t!("challenge-reply") } else { t!("challenge-own") };
    let results = reply.map(|theirs| {
        view! {
            <Scores own=challenge.to_beat theirs />
            <Card title=t!("secret")>
                <CodeList codes=vec![challenge.secret] />
            </Card>
        }
    });
    view! {
        <div class="page">
            <Title heading detail=t!("challenge-own-detail") />
            {results}
            <Toast />
            <div class="actions">
                <Button label=t!("challenge-practice") on_press=on_practice />
                <Show
                    when=move || reply.is_some()
                    fallback=move || {
                        view! { <Button label=t!("set-share") look=Look::Primary on_press=share /> }
                    }
                >
                    <SendOneBack rules=challenge.rules />
                </Show>
            </div>
        </div>
        <Menu />
    }
}

#[component]
fn SendOneBack(rules: Rules) -> impl IntoView {
    let address = expect_context::<Address>();
    let go = move || {
        let link = address.link().get_untracked();
        if link.rules_or_classic() != rules {
            address.set_link(link.with_rules(Some(rules)));
        }
        address.go(&Route::SetChallenge);
    };
    view! { <Button label=t!("challenge-send-back") look=Look::Primary on_press=go /> }
}

//! Challenge: crack a code from a link, or see what became of one's own.

use leptos::either::Either;
use mastermind::{
    Rules,
    game::{Challenge, Cracking, Sent},
    links::Route,
    storage::{changes, lookups, slots},
};
use wasm_split_helpers::wasm_split;

use super::broken_link::BrokenLink;
use crate::{
    board::CodeList,
    browser::{clock::now, location},
    game::{GameView, Scores, ShareButtons, score_to_beat, use_table},
    prelude::*,
    state::{Address, Saved, Saves, Sharing, t, text},
    ui::{Button, Card, Loaded, Look, Menu, Title, Toast, loaded},
};

#[wasm_split(games, fallible)]
pub fn screen(token: String) -> Loaded {
    loaded(move || view! { <ChallengeScreen token=token.clone() /> })
}

#[component]
fn ChallengeScreen(token: String) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let challenge = match Challenge::from_token(&token) {
        Ok(challenge) => challenge,
        Err(error) => return Either::Left(view! { <BrokenLink cause=text().say(&error) /> }),
    };
    saves.write(|store| changes::note_reply(store, challenge));
    let own = Memo::new(move |last| match last {
        // A game that is on screen stays, even if its code is then passed on.
        Some(None) => None,
        _ => saves.read(|store| lookups::own_challenge(store, challenge)),
    });
    let on_practice =
        Callback::new(move |()| saves.write(|store| changes::hand_over(store, challenge, now())));
    Either::Right(view! {
        <Afresh key=move || own.get() let(own)>
            {match own {
                Some(sent) => Either::Left(view! { <KnownCode sent on_practice /> }),
                None => Either::Right(view! { <ChallengeGame challenge /> }),
            }}
        </Afresh>
    })
}

#[component]
fn ChallengeGame(challenge: Challenge) -> impl IntoView {
    let game = Saved::open(slots::challenge(challenge), move || challenge.start(now()));
    let heading = move || {
        let detail = challenge.to_beat.map_or_else(|| t!("challenge-set-for-you"), score_to_beat);
        view! { <Title heading=t!("screen-challenge") detail /> }
    };
    let own = Memo::new(move |_| Some(game.read().solo().score()));
    let results = move || challenge.to_beat.map(|theirs| view! { <Scores own=own.get() theirs /> });
    view! {
        <GameView table=use_table(game, false) heading results>
            <ShareButtons game />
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
        if address.link().read().rules_or_classic() != rules {
            address.change_link(|link| link.with_rules(Some(rules)));
        }
        address.go(&Route::SetChallenge);
    };
    view! { <Button label=t!("challenge-send-back") look=Look::Primary on_press=go /> }
}

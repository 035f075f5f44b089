//! Challenge: crack a code from a link, or see what became of one's own.

use leptos::either::Either;
use mastermind::{
    Rules,
    game::{Challenge, ChallengeRound, Cracking, Sent},
    links::Route,
    storage::{Slot, changes, lookups},
};

use super::broken_link::BrokenLink;
use crate::{
    board::CodeList,
    browser::{clock::now, location},
    game::{GameView, Scores, ShareButtons, score_to_beat, use_table},
    prelude::*,
    state::{Address, Saved, Saves, Sharing, t, text},
    ui::{Button, Card, Loaded, Look, Menu, Title, Toast, loaded},
};

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(games, fallible))]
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
    let slot = saves.write(|store| changes::open_challenge(store, challenge, now()));
    let own = Memo::new(move |last| match last {
        // A game that is on screen stays, even if its code is then passed on.
        Some(None) => None,
        _ => saves.read(|store| lookups::own_challenge(store, challenge)),
    });
    Either::Right(view! {
        <Afresh key=move || own.get() let(own)>
            {match own {
                Some(sent) => Either::Left(view! { <KnownCode sent is_reply=challenge.is_reply /> }),
                None => Either::Right(view! { <ChallengeGame link=challenge home=slot.clone() /> }),
            }}
        </Afresh>
    })
}

#[component]
fn ChallengeGame(link: Challenge, home: Slot<ChallengeRound>) -> impl IntoView {
    let game = Saved::open(home, move || link.start(now()));
    let detail = move || match game.read().to_beat() {
        _ if game.read().has_sent(link) => t!("challenge-own"),
        Some(claim) => score_to_beat(claim),
        None => t!("challenge-set-for-you"),
    };
    let heading = move || view! { <Title heading=t!("screen-challenge") detail /> };
    let scores = Memo::new(move |_| game.with(|it| Some((it.solo().score(), it.to_beat()?))));
    let results = move || {
        scores.get().map(|(own, theirs)| view! { <Scores own=Some(own) theirs=vec![theirs] /> })
    };
    view! {
        <GameView table=use_table(game, false) heading results>
            <ShareButtons game />
            <SendOneBack rules=link.rules />
        </GameView>
    }
}

/// In place of a game whose code the player has set, or played and passed on.
#[component]
fn KnownCode(sent: Sent, is_reply: bool) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let (sharing, Sent { challenge, replies, .. }) = (expect_context::<Sharing>(), sent);
    let share = move || sharing.offer(text().shared_challenge(challenge, &location::site()));
    let practice = move || {
        saves.write(|store| changes::hand_over(store, challenge, now()));
        address.go(&challenge.route());
    };
    let heading = if is_reply { t!("challenge-reply") } else { t!("challenge-own") };
    let own = challenge.to_beat.map(|it| it.score);
    let results = view! {
        {(!replies.is_empty()).then(|| view! { <Scores own theirs=replies /> })}
        <Show when=is_reply>
            <Card title=t!("secret")>
                <CodeList codes=vec![challenge.secret] />
            </Card>
        </Show>
    };
    view! {
        <div class="page">
            <Title heading detail=t!("challenge-own-detail") />
            {results}
            <Toast />
            <div class="actions">
                <Button label=t!("challenge-practice") on_press=practice />
                <Show
                    when=is_reply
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
    let go = move || address.go(&Route::SetChallenge(Some(rules)));
    view! { <Button label=t!("challenge-send-back") look=Look::Primary on_press=go /> }
}

//! Set a code, then send it as a link or hand over the device.

use leptos::prelude::*;
use mastermind::{
    Rules,
    game::{Challenge, Sent},
    round::Difficulty,
    storage::Store,
};

use crate::{
    board::{CodeSetter, RulesDialog, RulesLine},
    browser::{clock::now, location},
    state::{Address, Saves, Sharing, t, text},
    ui::{Button, Card, Look, Menu, SelectableText, Title, Toast},
};

/// Older links are still recognized when they are opened.
const LISTED: usize = 50;

#[component]
pub fn SetChallengeScreen() -> impl IntoView {
    let link = expect_context::<Address>().link();
    let terms = RwSignal::new((link.read_untracked().rules_or_classic(), Difficulty::default()));
    let challenge = RwSignal::new(None);
    let on_submit = move |rules: Rules, difficulty: Difficulty| {
        if !Challenge::can_be(difficulty) {
            return Err(t!("set-not-devious"));
        }
        terms.set((rules, difficulty));
        Ok(())
    };
    let setter = move || {
        view! {
            <For each=move || [terms.get()] key=|&terms| terms let((rules, difficulty))>
                <Setter rules difficulty challenge />
                <RulesDialog rules difficulty on_submit />
            </For>
        }
    };
    view! {
        <div class="page">
            <ShowLet some=challenge fallback=setter let(challenge)>
                <Sending challenge />
            </ShowLet>
        </div>
        <Menu />
    }
}

#[component]
fn Setter(
    rules: Rules,
    difficulty: Difficulty,
    challenge: RwSignal<Option<Challenge>>,
) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let on_set = move |secret| {
        let made =
            Challenge { rules, hard: difficulty.hard, secret, to_beat: None, is_reply: false };
        saves.with(|store| store.note_sent(made, now()));
        challenge.set(Some(made));
    };
    view! {
        <Title heading=t!("screen-set") detail=t!("set-detail") />
        <RulesLine rules difficulty />
        <CodeSetter rules on_set />
        <SentList challenge />
    }
}

/// The links made so far, to be sent again. Their codes stay hidden.
#[component]
fn SentList(challenge: RwSignal<Option<Challenge>>) -> impl IntoView {
    let all = expect_context::<Saves>().with(Store::sent_challenges);
    let item = move |sent: Sent| {
        let own = sent.challenge.to_beat.map(|score| text().say(&score));
        let reply = sent.reply.map(|score| t!("sent-reply", score = score));
        let about = [text().say(&sent.when.day()), text().rules_title(sent.challenge.rules)];
        let label = text().labels(about.into_iter().chain(own).chain(reply));
        view! { <Button label look=Look::Item on_press=move || challenge.set(Some(sent.challenge)) /> }
    };
    (!all.is_empty()).then(|| view! {
        <Card title=t!("sent-title")>{all.into_iter().take(LISTED).map(item).collect_view()}</Card>
    })
}

#[component]
fn Sending(challenge: Challenge) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let sharing = expect_context::<Sharing>();
    let hand_over = move || {
        saves.with(|store| store.hand_over(challenge, now()));
        address.go(&challenge.route());
    };
    let share = move || sharing.offer(text().shared_challenge(challenge, &location::site()));
    view! {
        <Title heading=t!("set-done") detail=t!("set-not-secure") />
        <SelectableText label=t!("set-link-label") text=challenge.url(&location::site()) />
        <Toast />
        <div class="actions">
            <Button label=t!("set-hand-over") on_press=hand_over />
            <Button label=t!("set-share") look=Look::Primary on_press=share />
        </div>
    }
}

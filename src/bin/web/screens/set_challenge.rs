//! Set a code, then send it as a link or hand over the device.

use mastermind::{
    Rules,
    game::{Challenge, Sent, Signature},
    round::Difficulty,
    storage::{changes, lookups, slots},
};
use rand::Rng;
use wasm_split_helpers::wasm_split;

use crate::{
    board::{CodeSetter, RulesDialog, RulesLine},
    browser::{clock::now, location, rng},
    prelude::*,
    state::{Address, Saves, Sharing, lasting, t, text},
    ui::{Button, Card, Loaded, Look, Menu, SelectableText, Title, Toast, loaded},
};

/// Older links are still recognized when they are opened.
const LISTED: usize = 50;

#[wasm_split(games, fallible)]
pub fn screen(rules: Option<Rules>) -> Loaded {
    loaded(move || view! { <SetChallengeScreen rules /> })
}

#[component]
fn SetChallengeScreen(rules: Option<Rules>) -> impl IntoView {
    let rules =
        rules.unwrap_or(expect_context::<Address>().link().read_untracked().rules_or_classic());
    let terms = lasting(|| (rules, Difficulty::default()));
    let challenge = lasting(|| None);
    let on_submit = move |rules: Rules, difficulty: Difficulty| {
        if !Challenge::can_be(difficulty) {
            return Err(t!("set-not-devious"));
        }
        terms.set((rules, difficulty));
        Ok(())
    };
    let setter = move || {
        view! {
            <Afresh key=move || terms.get() let((rules, difficulty))>
                <Setter rules difficulty challenge />
                <RulesDialog rules difficulty on_submit />
            </Afresh>
        }
    };
    view! {
        <div class="page">
            <ShowLet some=challenge fallback=setter let(set)>
                <Sending challenge=set on_back=move || challenge.set(None) />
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
        let made = Challenge::new(rules, difficulty.hard, secret, Signature::of(rng().next_u32()));
        saves.write(|store| changes::note_sent(store, made, None, now()));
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
    let all = expect_context::<Saves>().watch_all(&slots::SENT, lookups::sent_challenges);
    let item = move |sent: Sent| {
        let own = sent.challenge.to_beat.map(|claim| text().say(&claim.score));
        let (count, scores) = (sent.replies.len(), sent.replies.iter().map(|it| it.score));
        let reply =
            (count > 0).then(|| t!("sent-reply", count = count, scores = text().all_of(scores)));
        let about = [text().say(&sent.when.day()), text().rules_title(sent.challenge.rules)];
        let label = text().labels(about.into_iter().chain(own).chain(reply));
        view! { <Button label look=Look::Item on_press=move || challenge.set(Some(sent.challenge)) /> }
    };
    view! {
        <Show when=move || !all.read().is_empty()>
            <Card title=t!(
                "sent-title"
            )>{move || all.get().into_iter().take(LISTED).map(item).collect_view()}</Card>
        </Show>
    }
}

#[component]
fn Sending(challenge: Challenge, #[prop(into)] on_back: Callback<()>) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let sharing = expect_context::<Sharing>();
    let hand_over = move || {
        saves.write(|store| changes::hand_over(store, challenge, now()));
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
        <Button label=t!("set-another") on_press=on_back />
    }
}

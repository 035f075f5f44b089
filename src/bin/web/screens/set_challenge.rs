//! Set a code, then send it as a link or hand over the device.

use mastermind::{
    Rules,
    game::{Challenge, Signature},
    round::Difficulty,
    storage::changes,
};
use rand::Rng;

use super::hand_over::HandOver;
use crate::{
    board::{Hiding, RulesDialog, use_code_entry},
    browser::{clock::now, location, rng},
    prelude::*,
    state::{Address, Saves, Sharing, chosen_rules, lasting, t, text},
    ui::{Button, Loaded, Look, Menu, SelectableText, Title, loaded},
};

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(games, fallible))]
pub fn screen(rules: Option<Rules>) -> Loaded {
    loaded(move || view! { <SetChallengeScreen rules /> })
}

#[component]
fn SetChallengeScreen(rules: Option<Rules>) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let terms = lasting(|| (rules.unwrap_or_else(chosen_rules), Difficulty::default()));
    let handed_over = lasting(|| None::<Challenge>);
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
                <Setter rules difficulty on_hand_over=move |it| handed_over.set(Some(it)) />
                <RulesDialog rules difficulty on_submit />
            </Afresh>
        }
    };
    let begin = move |challenge: Challenge| {
        saves.write(|store| changes::hand_over(store, challenge, now()));
        address.go(&challenge.route());
    };
    view! {
        <ShowLet some=handed_over fallback=setter let(challenge)>
            <HandOver
                rules=challenge.rules
                heading=t!("hand-over-friend")
                ready=t!("hand-over-ready")
                on_ready=move || begin(challenge)
            />
        </ShowLet>
        <Menu />
    }
}

#[component]
fn Setter(
    rules: Rules,
    difficulty: Difficulty,
    #[prop(into)] on_hand_over: Callback<(Challenge,)>,
) -> impl IntoView {
    let (saves, sharing) = (expect_context::<Saves>(), expect_context::<Sharing>());
    let challenge = lasting(|| None);
    let entry = use_code_entry(rules, move |secret| {
        let made = Challenge::new(rules, difficulty.hard, secret, Signature::of(rng().next_u32()));
        saves.write(|store| changes::note_sent(store, made, None, now()));
        challenge.set(Some(made));
    });
    let is_closed = Signal::derive(move || challenge.read().is_some());
    let onward = move || {
        let set = challenge.get_untracked()?;
        let share = move || sharing.offer(text().shared_challenge(set, &location::site()));
        Some(view! {
            <Button label=t!("set-hand-over") on_press=move || on_hand_over.run((set,)) />
            <Button label=t!("set-share") look=Look::Primary on_press=share />
        })
    };
    view! {
        <Hiding
            entry
            difficulty
            is_closed
            can_change_rules=move || !is_closed.get()
            heading=|| view! { <Title heading=t!("screen-set") /> }
            title=move || if is_closed.get() { t!("set-done") } else { t!("hiding-own") }
            submit=t!("set-submit")
            onward
        >
            <ShowLet some=challenge fallback=|| view! { <p>{t!("hiding-help")}</p> } let(set)>
                <p class="lead">{t!("set-send")}</p>
                <SelectableText label=t!("set-link-label") text=set.url(&location::site()) />
                <p>{t!("set-not-secure")}</p>
                <Button
                    label=t!("set-another")
                    look=Look::Link
                    on_press=move || challenge.set(None)
                />
            </ShowLet>
        </Hiding>
    }
}

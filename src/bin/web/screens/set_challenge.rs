//! Set a code, then send it as a link or hand over the device.

use leptos::prelude::*;
use mastermind::{
    Rules,
    game::Challenge,
    round::{Difficulty, editor::RowEditor},
};

use crate::{
    board::{CodePicker, RulesLine, RulesSheet},
    browser::{clock::now, location},
    state::{Address, Entry, Messages, Saves, Sharing, t, text},
    ui::{Button, Look, Menu, SelectableText, Title, Toast},
};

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
                <RulesSheet rules difficulty on_submit />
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
    let messages = expect_context::<Messages>();
    let editor = RwSignal::new(RowEditor::new(rules));
    let entry = Entry::of_signal(editor, move || match editor.read_untracked().code() {
        Ok(secret) => {
            challenge.set(Some(Challenge { rules, hard: difficulty.hard, secret, to_beat: None }));
            messages.announce(t!("set-done-spoken"));
        }
        Err(error) => messages.tell(text().sentence(&error)),
    });
    view! {
        <Title heading=t!("screen-set") detail=t!("set-detail") />
        <RulesLine rules difficulty />
        <CodePicker entry submit=t!("set-submit") is_free=true />
    }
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

//! The rules in a line, and the dialog that changes them.

use mastermind::{round::Difficulty, rules::Rules};

use super::rules_form::{OnSubmit, RulesForm, Warning};
use crate::{
    prelude::*,
    state::{DialogId, Dialogs, t, text},
    ui::{Button, Dialog, Later, Loaded, Look, loaded},
};

/// What is on the board, in one line. Its children are links to something else.
#[component]
pub fn NameLine(
    name: String,
    #[prop(into)] detail: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="rules-line">
            <p>
                <span class="eyebrow">{name}</span>
                " "
                <span>{detail}</span>
            </p>
            {children.map(|children| children())}
        </div>
    }
}

/// The rules in one line, with the way to change them if there is one.
#[component]
pub fn RulesLine(
    rules: Rules,
    #[prop(optional)] difficulty: Difficulty,
    #[prop(default = true.into(), into)] can_change: Signal<bool>,
    /// Whether to leave out the number of guesses, which means nothing in a puzzle.
    #[prop(optional)]
    is_of_puzzle: bool,
) -> impl IntoView {
    let dialogs = expect_context::<Dialogs>();
    let name = text().with_difficulty(text().rules_title(rules), difficulty);
    let detail =
        if is_of_puzzle { text().rules_outline(rules) } else { text().rules_summary(rules) };
    view! {
        <NameLine name detail>
            <Show when=can_change>
                <Button
                    label=t!("change")
                    look=Look::Link
                    on_press=move || dialogs.open(DialogId::Rules)
                />
            </Show>
        </NameLine>
    }
}

/// The name of the rules, on the shield, as the way to change them. Its children go under that.
#[component]
pub fn RulesButton(rules: Rules, children: Children) -> impl IntoView {
    let dialogs = expect_context::<Dialogs>();
    view! {
        <button class="rules-button" on:click=move |_| dialogs.open(DialogId::Rules)>
            <span class="spoken">{t!("change-rules")}</span>
            " "
            <b>{text().rules_title(rules)}</b>
            " "
            {children()}
        </button>
    }
}

#[component]
pub fn RulesDialog(
    rules: Rules,
    /// On a screen that offers the harder ways to play, those now in force.
    #[prop(optional)]
    difficulty: Option<Difficulty>,
    #[prop(into)] on_submit: OnSubmit,
    #[prop(optional, into)] warning: Option<Warning>,
) -> impl IntoView {
    let dialogs = expect_context::<Dialogs>();
    let on_submit =
        Callback::new(move |choice| on_submit.run(choice).inspect(|()| dialogs.close()));
    view! {
        <Dialog id=DialogId::Rules title=t!("rules")>
            <Later load=move || rules_form(rules, difficulty, on_submit, warning, t!("start")) />
        </Dialog>
    }
}

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(dialogs, fallible))]
pub fn rules_form(
    rules: Rules,
    difficulty: Option<Difficulty>,
    on_submit: OnSubmit,
    warning: Option<Warning>,
    submit: String,
) -> Loaded {
    loaded(move || view! { <RulesForm rules difficulty on_submit warning submit=submit.clone() /> })
}

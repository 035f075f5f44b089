//! Showing and choosing the rules.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use mastermind::internal::{Options, Preset, Rules, capitalized};

use super::{Choice, SheetId, Toggle, button};
use crate::{
    app::use_app,
    views::{memo, text},
};

/// The rules in one line, with the way to change them if there is one.
#[component]
pub fn RulesLine(rules: Rules, can_change: bool) -> impl IntoView {
    let app = use_app();
    view! {
        <div class="rules-line">
            <p><span class="eyebrow">{rules.title()}</span>" "<span>{rules.summary()}</span></p>
            {can_change.then(|| button("Change", "link", move || app.open(SheetId::Rules)))}
        </div>
    }
}

#[component]
pub fn RulesForm(
    rules: Rules,
    submit: &'static str,
    /// Takes the rules, or says why they will not do.
    on_submit: Callback<Rules, Result<(), String>>,
    /// What the screen has to add above the button.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let draft = RwSignal::new(Options::of(rules));
    let refusal = RwSignal::new(String::new());
    let set = move |name: &'static str, value: &str| {
        // The controls offer only values that the options accept.
        let _ = draft.write().set(name, value);
        refusal.set(String::new());
    };
    let choice = move |label, name: &'static str, options| {
        let value = memo(move || match (name, draft.read().rules().map(Preset::of)) {
            ("rules", Ok(None) | Err(_)) => String::new(),
            _ => draft.read().get(name),
        });
        let on_change = Callback::new(move |value: String| set(name, &value));
        view! { <Choice label options value on_change /> }
    };
    let numbers =
        |range: RangeInclusive<u8>| range.map(|n| (n.to_string(), n.to_string())).collect();
    let named = |pairs: &[(&str, &str)]| {
        pairs.iter().map(|&(key, shown)| (key.to_owned(), shown.to_owned())).collect()
    };
    let verdict = move || match (draft.read().rules(), refusal.get()) {
        (Err(error), _) => format!("{}.", capitalized(&error.to_string())),
        (Ok(rules), refusal) if refusal.is_empty() => {
            format!(
                "{}: {}.",
                rules.title(),
                mastermind::internal::count(rules.code_count(), "possible code")
            )
        }
        (_, refusal) => refusal,
    };
    let start = move || {
        if let Ok(rules) = draft.get_untracked().rules()
            && let Err(reason) = on_submit.run(rules)
        {
            refusal.set(reason);
        }
    };
    view! {
        <div class="form">
            {choice("Game", "rules", named(&Preset::ALL.map(|preset| (preset.key, preset.title))))}
            <div class="field-row">
                {choice("Pegs", "pegs", numbers(Options::PEGS))}
                {choice("Colors or digits", "colors", numbers(Options::COLORS))}
                {choice("Guesses", "guesses", numbers(Options::GUESSES))}
            </div>
            {choice("Clues", "clues", named(&[("counts", "How many are right"), ("places", "Which are right")]))}
            <Toggle
                label="Allow repeats in a code"
                is_on=memo(move || draft.read().get("repeats") == "yes")
                on_change=Callback::new(move |is_on| set("repeats", if is_on { "yes" } else { "no" }))
            />
            {children.map(|children| children())}
            <p class="muted" aria-live="polite">{text(verdict)}</p>
            <div class="actions">{button(submit, "primary", start)}</div>
        </div>
    }
}

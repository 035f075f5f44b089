//! Showing and choosing the rules.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use mastermind::internal::{Difficulty, Options, Preset, Rules, count, sentence};

use super::{Choice, Sheet, SheetId, Toggle, button};
use crate::{
    app::use_app,
    views::{memo, text},
};

/// The rules in one line, with the way to change them if there is one.
#[component]
pub fn RulesLine(
    rules: Rules,
    #[prop(optional)] difficulty: Difficulty,
    can_change: bool,
) -> impl IntoView {
    let app = use_app();
    view! {
        <div class="rules-line">
            <p>
                <span class="eyebrow">{format!("{}{}", rules.title(), difficulty.suffix())}</span>
                " "
                <span>{rules.summary()}</span>
            </p>
            {can_change.then(|| button("Change", "link", move || app.open(SheetId::Rules)))}
        </div>
    }
}

/// Takes the chosen rules, or says why they will not do.
type OnSubmit = Callback<(Rules, Difficulty), Result<(), String>>;

#[component]
pub fn RulesSheet(
    rules: Rules,
    /// On a screen that offers the harder ways to play, those now in force.
    #[prop(optional)]
    difficulty: Option<Difficulty>,
    on_submit: OnSubmit,
    /// What starting would cost, as things stand when the sheet opens.
    #[prop(optional)]
    loss: Option<Callback<(), Option<&'static str>>>,
) -> impl IntoView {
    view! {
        <Sheet id=SheetId::Rules title="Rules">
            <RulesForm rules difficulty on_submit warning=loss.and_then(|loss| loss.run(())) />
        </Sheet>
    }
}

#[component]
fn RulesForm(
    rules: Rules,
    difficulty: Option<Difficulty>,
    on_submit: OnSubmit,
    warning: Option<&'static str>,
) -> impl IntoView {
    let harder = RwSignal::new(difficulty.unwrap_or_default());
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
        view! { <Choice label options value on_change is_list=!matches!(name, "rules" | "clues") /> }
    };
    let numbers =
        |range: RangeInclusive<u8>| range.map(|n| (n.to_string(), n.to_string())).collect();
    let named = |pairs: &[(&str, &str)]| {
        pairs.iter().map(|&(key, shown)| (key.to_owned(), shown.to_owned())).collect()
    };
    let way = move |label, switch: fn(&mut Difficulty) -> &mut bool| {
        let on_change = Callback::new(move |is_on| {
            *switch(&mut harder.write()) = is_on;
            refusal.set(String::new());
        });
        view! { <Toggle label is_on=memo(move || *switch(&mut harder.get())) on_change /> }
            .into_any()
    };
    let verdict = move || match (draft.read().rules(), refusal.get()) {
        (Err(error), _) => sentence(&error),
        (Ok(rules), refusal) if refusal.is_empty() => {
            format!("{}: {}.", rules.title(), count(rules.code_count(), "possible code"))
        }
        (_, refusal) => refusal,
    };
    let start = move || {
        if let Ok(rules) = draft.get_untracked().rules()
            && let Err(reason) = on_submit.run((rules, harder.get_untracked()))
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
            {choice(
                "Clues",
                "clues",
                named(&[("counts", "How many are right"), ("places", "Which are right")]),
            )}
            <Toggle
                label="Allow repeats in a code"
                is_on=memo(move || draft.read().get("repeats") == "yes")
                on_change=Callback::new(move |is_on| set(
                    "repeats",
                    if is_on { "yes" } else { "no" },
                ))
            />
            {difficulty
                .map(|_| {
                    vec![
                        way("Hard mode: every guess must fit all clues so far", |it| &mut it.hard),
                        way(
                            "Devious: the computer fixes no secret, and dodges your guesses",
                            |it| &mut it.devious,
                        ),
                    ]
                        .into_any()
                })}
            {warning.map(|warning| view! { <p class="warning">{warning}</p> }.into_any())}
            <p class="muted" aria-live="polite">
                {text(verdict)}
            </p>
            <div class="actions">{button("Start", "primary", start)}</div>
        </div>
    }
}

//! Solver: the computer cracks a code that the player keeps and scores by hand, or a pasted puzzle.

mod alternatives;
mod answer;
mod clue_picker;
mod consulting;
mod correction;
mod findings;
mod open_pad;
mod paste;
mod pasted_line;
mod rows;
mod true_code;

use mastermind::{
    game::{Pad, Scoring, Solo},
    posts::Given,
    rules::{Rules, Workload},
    storage::slots,
};

use crate::{
    board::RulesDialog,
    game::{OwnGameOffer, Review, Reviewed},
    prelude::*,
    state::{Address, Detour, DialogId, Dialogs, Saved, lasting, t, text},
    ui::{Button, Confirm, Loaded, Menu, loaded},
};
use open_pad::OpenPad;
use paste::PasteDialog;
use rows::Rows;
use true_code::TrueCode;

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(tools, fallible))]
pub fn screen() -> Loaded {
    loaded(SolverScreen)
}

#[component]
fn SolverScreen() -> impl IntoView {
    let link = expect_context::<Address>().link();
    let scoring = RwSignal::new(Scoring::new(text().markers()));
    // What was pasted stays, whatever becomes of the rules.
    let pasted = lasting(String::new);
    let pads = move |slot| {
        let saved = Saved::open(slot, move || Pad::new(link.read().rules_or_classic()));
        view! {
            <Afresh key=move || saved.read().rules() let(rules)>
                <Solver pad=OpenPad::new(saved, rules, scoring) pasted />
            </Afresh>
        }
    };
    view! {
        <OwnGameOffer slot_of=slots::pad is_under_way=|it: &Pad| !it.rows().is_empty() />
        <Afresh key=move || slots::pad(&link.read()) children=pads />
    }
}

#[component]
fn Solver(pad: OpenPad, pasted: RwSignal<String>) -> impl IntoView {
    let (rules, dialogs) = (pad.rules, expect_context::<Dialogs>());
    // Rows that do not suit other rules may still be read from their text, as `1146` can as colors.
    let reread = move |rules| {
        let post = text().reader().read(&pasted.read(), &Given::all_of(rules)).ok()?;
        Pad::posted(rules, &post.rows().ok()?, None).filter(|_| pad.read().is_posted())
    };
    let on_submit = move |rules: Rules, _| {
        Workload::Solving.check(rules).map_err(|error| text().sentence(&error))?;
        let posted = reread(rules).filter(|_| pad.read().under(rules).is_none());
        posted.map_or_else(|| pad.change_rules(rules), |it| pad.take_up(it));
        Ok(())
    };
    let warning = move |rules| {
        pad.read()
            .under(rules)
            .or_else(|| reread(rules))
            .is_none()
            .then(|| t!("rules-warning-rows"))
    };
    let checking = Detour::new();
    let on_check = Callback::new(move |()| {
        dialogs.close();
        checking.open(());
    });
    let reviewed = Detour::new();
    let on_review = Callback::new(move |game: Solo| {
        Reviewed::of(&game).into_iter().for_each(|game| reviewed.open(game));
    });
    let stage = move || {
        view! {
            <Show
                when=move || checking.is_open()
                fallback=move || view! { <Rows pad on_check on_review /> }
            >
                <TrueCode pad on_review on_close=move || checking.close() />
            </Show>
            <PasteDialog pad pasted />
        }
    };
    view! {
        <ShowLet some=move || reviewed.get() fallback=stage let(game)>
            <Review game on_close=move || reviewed.close() />
        </ShowLet>
        <Menu>
            <Button label=t!("paste") on_press=move || dialogs.open(DialogId::Paste) />
            <Button label=t!("start-over") on_press=move || dialogs.open(DialogId::StartAnew) />
            <Button label=t!("solver-check-clues") on_press=on_check />
        </Menu>
        <Confirm
            id=DialogId::StartAnew
            title=t!("solver-clear-title")
            consequence=t!("solver-clear-consequence")
            yes=t!("start-over")
            on_yes=move || pad.start_over()
        />
        <RulesDialog rules on_submit warning />
    }
}

//! Solver: the computer cracks a code that the player keeps, and scores by hand.

mod clue_picker;
mod correction;
mod findings;
mod rows;
mod true_code;

use leptos::prelude::*;
use mastermind::{
    game::Worksheet,
    rules::{Rules, Task},
    storage::slots,
};

use crate::{
    board::RulesSheet,
    state::{Address, Detour, Saved, SheetId, Sheets, t, text},
    ui::{Button, Confirm, Menu},
};
use rows::Rows;
use true_code::TrueCode;

#[component]
pub fn SolverScreen() -> impl IntoView {
    let link = expect_context::<Address>().link();
    let slot = Memo::new(move |_| slots::worksheet(&link.read()));
    move || {
        let worksheet = Saved::open(slot.get(), move || {
            Worksheet::new(link.read_untracked().rules_or_classic())
        });
        view! {
            <For each=move || [worksheet.read().rules()] key=|&rules| rules let(rules)>
                <Solver worksheet rules />
            </For>
        }
    }
}

#[component]
fn Solver(worksheet: Saved<Worksheet>, rules: Rules) -> impl IntoView {
    let (address, sheets) = (expect_context::<Address>(), expect_context::<Sheets>());
    let on_submit = move |rules: Rules, _| {
        Task::Solving.check(rules).map_err(|error| text().sentence(&error))?;
        let link = address.link().get_untracked();
        if link.with_rules(link.rules).admits(rules) {
            worksheet.set(Worksheet::new(rules));
        } else {
            address.set_link(link.with_rules(Some(rules)));
        }
        Ok(())
    };
    let warning = move || (!worksheet.read().rows().is_empty()).then(|| t!("rules-warning-rows"));
    let on_clear = Callback::new(move |()| worksheet.set(Worksheet::new(rules)));
    let checking = Detour::new();
    let on_check = Callback::new(move |()| {
        sheets.close();
        checking.open(());
    });
    view! {
        <Show
            when=move || checking.is_open()
            fallback=move || view! { <Rows worksheet on_check on_clear /> }
        >
            <TrueCode worksheet on_close=move || checking.close() />
        </Show>
        <Menu>
            <Button label=t!("start-over") on_press=move || sheets.open(SheetId::StartAnew) />
            <Button label=t!("solver-check-clues") on_press=on_check />
        </Menu>
        <Confirm
            id=SheetId::StartAnew
            title=t!("solver-clear-title")
            consequence=t!("solver-clear-consequence")
            yes=t!("start-over")
            on_yes=on_clear
        />
        <RulesSheet rules on_submit warning />
    }
}

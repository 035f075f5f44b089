//! Solver: the computer cracks a code that the player keeps, and scores by hand.

mod clue_picker;
mod correction;
mod findings;
mod open_worksheet;
mod paste;
mod rows;
mod true_code;

use mastermind::{
    game::{Markers, Worksheet},
    rules::{Rules, Task},
    storage::slots,
};
use wasm_split_helpers::wasm_split;

use crate::{
    board::RulesDialog,
    browser::clock::now,
    game::{Review, Reviewed},
    prelude::*,
    state::{Address, Detour, DialogId, Dialogs, Saved, t, text, use_settings},
    ui::{Button, Confirm, Dropdown, Loaded, Menu, loaded},
};
use open_worksheet::OpenWorksheet;
use paste::PasteDialog;
use rows::Rows;
use true_code::TrueCode;

#[wasm_split(tools, fallible)]
pub fn screen() -> Loaded {
    loaded(SolverScreen)
}

#[component]
fn SolverScreen() -> impl IntoView {
    let link = expect_context::<Address>().link();
    let worksheets = move |slot| {
        let saved = Saved::open(slot, move |_| Worksheet::new(link.read().rules_or_classic()));
        view! {
            <Afresh key=move || saved.read().rules() let(rules)>
                <Solver worksheet=OpenWorksheet::new(saved, rules) />
            </Afresh>
        }
    };
    view! { <Afresh key=move || slots::worksheet(&link.read()) children=worksheets /> }
}

#[component]
fn Solver(worksheet: OpenWorksheet) -> impl IntoView {
    let rules = worksheet.rules;
    let (address, dialogs) = (expect_context::<Address>(), expect_context::<Dialogs>());
    let on_submit = move |rules: Rules, _| {
        Task::Solving.check(rules).map_err(|error| text().sentence(&error))?;
        let link = address.link().get();
        if link.with_rules(link.rules).admits(rules) {
            worksheet.start_over(rules);
        } else {
            address.change_link(|link| link.with_rules(Some(rules)));
        }
        Ok(())
    };
    let warning = move || (!worksheet.read().rows().is_empty()).then(|| t!("rules-warning-rows"));
    let on_clear = Callback::new(move |()| worksheet.start_over(rules));
    let checking = Detour::new();
    let on_check = Callback::new(move |()| {
        dialogs.close();
        checking.open(());
    });
    let reviewed = Detour::new();
    let on_review = Callback::new(move |()| {
        let game = worksheet.read().as_game(now());
        game.and_then(|it| Reviewed::of(&it)).into_iter().for_each(|game| reviewed.open(game));
    });
    let stage = move || {
        view! {
            <Show
                when=move || checking.is_open()
                fallback=move || view! { <Rows worksheet on_check on_clear on_review /> }
            >
                <TrueCode worksheet on_close=move || checking.close() />
            </Show>
            <PasteDialog worksheet />
        }
    };
    let settings = use_settings();
    let markers = Markers::ALL.map(|it| (it, t!("markers-name", markers = it.key())));
    let markers = StoredValue::new(markers.to_vec());
    view! {
        <div class="markers" data-markers=move || settings.read().markers.key()>
            <ShowLet some=move || reviewed.get() fallback=stage let(game)>
                <Review game on_close=move || reviewed.close() />
            </ShowLet>
        </div>
        <Menu>
            <Dropdown
                label=t!("solver-markers")
                options=markers.get_value()
                value=move || settings.read().markers
                on_change=move |markers| settings.update(|it| it.markers = markers)
            />
            <Button label=t!("paste") on_press=move || dialogs.open(DialogId::Paste) />
            <Button label=t!("start-over") on_press=move || dialogs.open(DialogId::StartAnew) />
            <Button label=t!("solver-check-clues") on_press=on_check />
        </Menu>
        <Confirm
            id=DialogId::StartAnew
            title=t!("solver-clear-title")
            consequence=t!("solver-clear-consequence")
            yes=t!("start-over")
            on_yes=on_clear
        />
        <RulesDialog rules on_submit warning />
    }
}

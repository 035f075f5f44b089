//! Solver: the computer cracks a code that the player keeps, and scores by hand.

use leptos::prelude::*;
use mastermind::internal::{Answer, Difficulty, Rules, Strategy, Worksheet, sentence};

use super::solver_panels::{CluePicker, TrueCode, findings};
use crate::{
    app::use_app,
    components::{
        Board, Confirm, Entry, EntryButtons, Menu, Palette, RulesLine, RulesSheet, SheetId, Toast,
        button,
    },
    consult::consult,
    slot::Slot,
    views::{effect, keyed, live, memo, when},
};

#[component]
pub fn SolverScreen() -> impl IntoView {
    let app = use_app();
    let name = move || app.link.read().slot_by_rules(Worksheet::SLOT);
    keyed(name, move |name| {
        let sheet = Slot::open(name, &|| {
            Worksheet::new(app.link.read_untracked().rules.unwrap_or(Rules::CLASSIC))
        });
        keyed(move || sheet.read().rules().summary(), move |_| view! { <Solver sheet /> })
    })
}

#[component]
fn Solver(sheet: Slot<Worksheet>) -> impl IntoView {
    let app = use_app();
    let rules = sheet.peek().rules();
    let on_submit = Callback::new(move |(rules, _): (Rules, Difficulty)| {
        Strategy::Master.check(rules).map_err(|error| sentence(&error))?;
        app.close_sheet();
        let link = app.link.get_untracked();
        match link.rules {
            Some(linked) if linked != rules => app.set_link(link.with_rules(Some(rules))),
            _ => sheet.update(|sheet| *sheet = Worksheet::new(rules)),
        }
        Ok(())
    });
    let clear = Callback::new(move |()| sheet.update(|sheet| *sheet = Worksheet::new(rules)));
    let ask_to_clear =
        move || app.open_with(SheetId::StartAnew, "This clears every row.".to_owned());
    let loss = Callback::new(move |()| {
        (!sheet.peek().rows().is_empty()).then_some("Starting clears every row.")
    });
    let is_checking = RwSignal::new(false);
    let stage = move |is_checking_now| match is_checking_now {
        true => {
            view! { <TrueCode sheet on_close=Callback::new(move |()| is_checking.set(false)) /> }
                .into_any()
        }
        false => view! { <Rows sheet is_checking clear /> }.into_any(),
    };
    view! {
        {keyed(move || is_checking.get(), stage)}
        <Menu>
            {button("Start over", "", ask_to_clear)}
            {button(
                "Check my clues",
                "",
                move || {
                    app.close_sheet();
                    is_checking.set(true);
                },
            )}
        </Menu>
        <Confirm id=SheetId::StartAnew title="Start over?" yes="Start over" on_yes=clear />
        <RulesSheet rules on_submit loss />
    }
}

#[component]
fn Rows(sheet: Slot<Worksheet>, is_checking: RwSignal<bool>, clear: Callback<()>) -> impl IntoView {
    let app = use_app();
    let rules = sheet.peek().rules();
    let rows = memo(move || sheet.read().rows().to_vec());
    let is_editing = memo(move || sheet.read().editing().is_some());
    let number = memo(move || sheet.read().editing().unwrap_or(rows.read().len()) + 1);
    let asked = consult(move || Some(sheet.read().question()));
    let is_blank = memo(move || sheet.read().is_blank());
    let cited = RwSignal::new(Vec::new());

    // What was found is told once, and not again when the player merely empties the row.
    effect(move || {
        let news = match asked.answers().as_slice() {
            [Answer::Conflict(conflict)] => conflict.sentence(),
            [Answer::Remaining(remaining), Answer::Suggestion(best)] => {
                format!("{} Next guess: {}.", remaining.sentence(), best.guess.spoken())
            }
            _ => return,
        };
        let row = app.status.get_untracked();
        app.announce(if row.starts_with("Guess") { format!("{row} {news}") } else { news });
    });
    effect(move || {
        let answer = asked.answers().pop();
        cited.set(match (&answer, is_editing.get()) {
            (_, true) => vec![number.get() - 1],
            (Some(Answer::Conflict(conflict)), _) => conflict.rows.clone(),
            _ => Vec::new(),
        });
        if let (Some(Answer::Suggestion(best)), true) = (answer, is_blank.get()) {
            sheet.update(|sheet| sheet.propose(best.guess));
        }
    });

    let enter = move || match sheet.update(Worksheet::enter) {
        Ok((index, row)) => app.announce(format!("Guess {}: {}", index + 1, row.spoken())),
        Err(problem) => app.tell(sentence(&problem)),
    };
    let entry = Entry::new(
        move || sheet.read().editor,
        move |edit| sheet.update(|sheet| sheet.edit_row(edit)),
        enter,
    );
    let edit = Callback::new(move |index: usize| {
        sheet.update(|sheet| sheet.edit(index));
        app.announce(format!("Editing row {}.", index + 1));
    });
    let found = move || {
        view! {
            <div class="card findings" role="region" aria-label="What the clues show" tabindex="0">
                {live(move || findings(sheet, asked.answers(), is_checking, clear))}
                {asked.wait_view("Thinking")}
            </div>
        }
    };
    let buttons = move |is_editing| match is_editing {
        true => view! {
            {button("Remove row", "", move || sheet.update(Worksheet::remove_edited))}
            {button("Cancel", "", move || sheet.update(Worksheet::stop_editing))}
            {button("Save row", "primary", enter)}
        }
        .into_any(),
        false => view! { <EntryButtons entry submit="Enter clue" /> }.into_any(),
    };
    let rules_line = move || view! { <RulesLine rules can_change=true /> };
    view! {
        <div class="screen solver">
            <div class="table">
                <div class="heading">{when(move || !app.is_wide.get(), rules_line)}</div>
                <div class="boards">
                    <Board rules rows entry=(entry, number) on_row=("Edit", edit) cited />
                </div>
                <div class="controls">
                    {when(move || !app.is_wide.get(), found)}
                    <Toast />
                    <Palette entry />
                    <CluePicker sheet />
                    <div class="actions">{keyed(move || is_editing.get(), buttons)}</div>
                </div>
            </div>
            {when(
                move || app.is_wide.get(),
                move || {
                    view! {
                        <div class="side">
                            <div class="card">{rules_line()}</div>
                            {found()}
                        </div>
                    }
                },
            )}
        </div>
    }
}

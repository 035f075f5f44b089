//! The Solver's parts: entering a clue, what the rows show, and checking them against the true code.

use leptos::prelude::*;
use mastermind::internal::{
    Answer, ClueKind, Conflict, Mark, Row, RowEditor, Worksheet, count, sentence,
};

use crate::{
    app::use_app,
    components::{Choice, CodePicker, Entry, button, few_codes, muted, peg, scored, title},
    slot::Slot,
    views::{each, live, memo, text},
};

#[component]
pub fn CluePicker(sheet: Slot<Worksheet>) -> impl IntoView {
    let app = use_app();
    let rules = sheet.peek().rules();
    let counter = move |(label, mark): (&'static str, Mark)| {
        let options = (0..=rules.pegs()).map(|n| (n.to_string(), n.to_string())).collect();
        let value = memo(move || {
            sheet.read().clue().marks().iter().filter(|&&it| it == mark).count().to_string()
        });
        let on_change = Callback::new(move |value: String| {
            sheet.update(|sheet| sheet.set_count(mark, value.parse().unwrap_or(0)))
        });
        view! { <Choice label options value on_change /> }
    };
    let marker = move |place: usize| {
        let mark = move || sheet.read().clue().marks().get(place).copied().unwrap_or(Mark::Absent);
        let label = move || format!("Mark for place {}: {}", place + 1, mark().name());
        let cycle = move |_| {
            sheet.update(|sheet| sheet.cycle_mark(place));
            app.announce(untrack(label));
        };
        view! {
            <button class="button" aria-label=label on:click=cycle>
                {live(move || {
                    sheet.read().editor.peg(place).map(|symbol| peg(symbol, Some(mark())))
                })}
                {text(move || mark().name().to_owned())}
            </button>
        }
    };
    let controls = match rules.clues() {
        ClueKind::Counts => {
            each([("Correct", Mark::Correct), ("Misplaced", Mark::Misplaced)], counter)
        }
        ClueKind::Places => each(0..rules.pegs(), marker),
    };
    view! {
        <div class=format!("clue-picker {}", rules.clues().key()) role="group" aria-label="Clue">
            {controls}
        </div>
    }
}

pub fn findings(
    sheet: Slot<Worksheet>,
    answers: Vec<Answer>,
    is_checking: RwSignal<bool>,
    clear: Callback<()>,
) -> AnyView {
    let (rows, is_solved) = (sheet.peek().rows().len(), sheet.peek().is_solved());
    let show = |answer| match answer {
        Answer::Conflict(conflict) => conflict_view(sheet, &conflict, is_checking),
        Answer::Remaining(_) if is_solved => view! {
            <div class="verdict">
                {title(format!("Cracked in {}", count(rows, "guess")), String::new())}
                {button("Start over", "", move || clear.run(()))}
            </div>
        }
        .into_any(),
        Answer::Remaining(remaining) => view! {
            <p class="lead">{remaining.sentence()}</p>
            {few_codes(&remaining)}
        }
        .into_any(),
        Answer::Suggestion(_) if rows == 0 => muted(
            "Think of a code, and enter the clue for the guess in the row. \
             If another guess was played, enter that one."
                .to_owned(),
        ),
        Answer::Suggestion(best) if !is_solved => {
            muted(format!("Next: {}. {}", best.guess.spoken(), best.why))
        }
        _ => ().into_any(),
    };
    each(answers, show).into_any()
}

fn conflict_view(
    sheet: Slot<Worksheet>,
    conflict: &Conflict,
    is_checking: RwSignal<bool>,
) -> AnyView {
    let advice = match conflict.corrections.len() {
        0 => "More than one clue is wrong. Tap a row to edit it.",
        _ => "Any one of these corrections would make sense, the likeliest first:",
    };
    view! {
        <p class="lead">{format!("No code fits. {}", conflict.sentence())}</p>
        {button("Check against the true code", "link", move || is_checking.set(true))}
        {muted(advice.to_owned())}
        {each(&conflict.corrections, |it| correction(sheet, it.index, it.row))}
    }
    .into_any()
}

/// A row with another clue, which a tap puts in place of the old.
fn correction(sheet: Slot<Worksheet>, index: usize, row: Row) -> AnyView {
    let label = format!("Fix row {} to {}", index + 1, row.spoken_clue());
    view! {
        <button
            class="button correction"
            aria-label=label
            on:click=move |_| sheet.update(|sheet| sheet.put(index, row))
        >
            <span>{format!("Fix row {}", index + 1)}</span>
            <span class="scored">{scored(row)}</span>
        </button>
    }
    .into_any()
}

/// Takes the true code, and shows every row that was scored wrongly.
#[component]
pub fn TrueCode(sheet: Slot<Worksheet>, on_close: Callback<()>) -> impl IntoView {
    let app = use_app();
    let editor = RwSignal::new(RowEditor::new(sheet.peek().rules()));
    let errors = move || editor.read().code().map(|code| sheet.read().errors(code));
    let summary = move || match errors() {
        Ok(errors) if errors.is_empty() => "Every clue is right for this code.".to_owned(),
        Ok(errors) => {
            format!("{} scored wrongly. Here is how each should be:", count(errors.len(), "row"))
        }
        Err(error) => sentence(&error),
    };
    let entry = Entry::of_signal(editor, move || app.announce(untrack(summary)));
    let list = move || {
        let fixes =
            each(errors().unwrap_or_default(), |(index, row)| correction(sheet, index, row));
        view! {
            <p class="lead">{summary()}</p>
            {fixes}
        }
    };
    view! {
        <div class="page">
            <div class="verdict">
                {title("Check your clues".to_owned(), "Enter the true code.".to_owned())}
                {button("Back", "", move || on_close.run(()))}
            </div>
            <CodePicker entry submit="Check" is_free=false />
            <div class="card">{live(list)}</div>
        </div>
    }
}

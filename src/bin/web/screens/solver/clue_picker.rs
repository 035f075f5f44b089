use leptos::either::Either;
use mastermind::rules::{ClueKind, Mark};

use super::open_worksheet::OpenWorksheet;
use crate::{
    board::{Peg, Plate},
    prelude::*,
    state::{Messages, t, text},
    ui::{Segments, numbers},
};

/// Entering the clue of the open row.
#[component]
pub fn CluePicker(worksheet: OpenWorksheet) -> impl IntoView {
    let rules = worksheet.rules;
    let controls = if rules.clues() == ClueKind::Places {
        Either::Left(
            (0..rules.pegs()).map(|place| view! { <PlaceMark worksheet place /> }).collect_view(),
        )
    } else {
        Either::Right(view! {
            <Segments
                label=t!("solver-correct")
                options=numbers(0..=rules.pegs())
                value=move || worksheet.read().clue().correct()
                on_change=move |count| worksheet.update(|it| it.set_count(Mark::Correct, count))
            >
                <Plate marks=[Mark::Correct] />
            </Segments>
            <Show when=move || rules.clues() == ClueKind::Counts>
                <Segments
                    label=t!("solver-misplaced")
                    options=numbers(0..=rules.pegs())
                    value=move || worksheet.read().clue().misplaced()
                    on_change=move |count| {
                        worksheet.update(|it| it.set_count(Mark::Misplaced, count))
                    }
                >
                    <Plate marks=[Mark::Misplaced] />
                </Segments>
            </Show>
        })
    };
    view! {
        <div
            class=format!("clue-picker clues-{}", rules.clues().key())
            role="group"
            aria-label=t!("solver-clue")
        >
            {controls}
        </div>
    }
}

#[component]
fn PlaceMark(worksheet: OpenWorksheet, place: usize) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let mark = Memo::new(move |_| {
        worksheet.read().clue().marks().get(place).copied().unwrap_or(Mark::Absent)
    });
    let label = move || t!("solver-mark", place = place + 1, mark = mark.get());
    let cycle = move |_| {
        worksheet.update(|it| it.cycle_mark(place));
        messages.announce(label());
    };
    view! {
        <button class="button" data-repeatable aria-label=label on:click=cycle>
            <ShowLet some=move || worksheet.read().editor().place(place).peg let(symbol)>
                <Peg symbol mark />
            </ShowLet>
            {move || text().say(&mark.get())}
        </button>
    }
}

use leptos::either::Either;
use mastermind::{
    game::Intent,
    puzzle::course::Lesson,
    round::Fit,
    rules::{ClueKind, Row},
};

use super::lesson_link::LessonLink;
use crate::{
    board::{Plate, Scored},
    prelude::*,
    state::{Table, t, text},
    ui::{Button, Glyph, IconButton},
};

/// How the row being filled does against one earlier row.
#[component]
pub fn FitCard(table: Table) -> impl IntoView {
    let explanation = table.explanation;
    let title = move || {
        let case = match explanation.get()? {
            it if it.is_repeat => "repeats",
            it if it.fit.holds() => "holds",
            _ => "broken",
        };
        Some(t!("fit-title", case = case))
    };
    let broken = move || explanation.get().filter(|it| !it.is_repeat && !it.fit.holds());
    view! {
        <div class="card hint fit" role="region" aria-label=t!("fit-check")>
            <div class="panel-head">
                <h2>{title}</h2>
                <IconButton
                    label=t!("fit-close")
                    glyph=Glyph::Close
                    on_press=move || table.act(Intent::Explain(None))
                />
            </div>
            <p>
                {move || explanation.get().map(|it| text().say(&it))} " "
                <LessonLink lesson=Lesson::Check />
            </p>
            <div class="actions">
                <ShowLet some=broken let(it)>
                    <BothClues fit=it.fit />
                </ShowLet>
                <Show when=move || explanation.get().is_some_and(|it| it.can_insist)>
                    <Button
                        label=t!("check-anyway")
                        on_press=move || table.act(Intent::CheckAnyway)
                    />
                </Show>
            </div>
        </div>
    }
}

/// The clue that a row would have got, beside the one that it got. A sentence says the same.
#[component]
pub fn BothClues(fit: Fit) -> impl IntoView {
    let clue = |name: String, row: Row| {
        let picture = match row.clue().kind() {
            ClueKind::Places => Either::Left(view! { <Scored row /> }),
            _ => Either::Right(view! { <Plate marks=row.clue().marks() /> }),
        };
        view! { <span class="scored">{name} {picture}</span> }
    };
    view! {
        <div class="both-clues" aria-hidden="true">
            {clue(t!("fit-would"), fit.would_be())} {clue(t!("fit-got"), fit.row)}
        </div>
    }
}

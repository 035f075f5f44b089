use mastermind::{game::PuzzleRecord, puzzle::Grade};

use super::history::History;
use crate::{
    prelude::*,
    state::{t, text},
    ui::{Card, Figure},
};

/// The finished puzzles of each grade, if there are any.
#[component]
pub fn PuzzleFigures(history: History) -> impl IntoView {
    let records = Memo::new(move |_| {
        PuzzleRecord::by_grade(history.games.read().as_deref().unwrap_or_default())
    });
    let line = |(grade, record): (Grade, PuzzleRecord)| {
        let counts = [
            (record.solved, t!("statistics-solved")),
            (record.flawless, t!("statistics-flawless")),
            (record.given_up, t!("statistics-given-up")),
        ];
        view! {
            <div class="figures graded">
                <p class="lead">{text().say(&grade)}</p>
                {counts
                    .map(|(count, name)| {
                        view! { <Figure value=t!("number", number = count) name /> }
                    })}
            </div>
        }
    };
    view! {
        <Show when=move || !records.read().is_empty()>
            <Card title=t!(
                "screen-puzzles"
            )>{move || records.get().into_iter().map(line).collect_view()}</Card>
        </Show>
    }
}

//! One task, on the board: its question, the way to answer, and why an answer was right or wrong.

use leptos::either::Either;
use mastermind::{
    game::{Intent, Playable, Trial},
    practice::{Prompt, Task, TaskKind},
    puzzle::course::Lesson,
};

use super::{
    pieces::{TableBoard, TableControls, TableNotes},
    task_answers::{Answering, TaskAnswers, TaskHint, TrialUpdate},
};
use crate::{
    board::{BoardLayout, Boards, Controls, Heading, Legend, Recital, Side},
    browser::focus,
    coach::{CoachCard, GivenRows, ScoringBoard},
    prelude::*,
    state::{Messages, Seat, Table, Viewport, t, text},
    ui::{Button, Card, Look},
};

#[component]
pub fn TaskView(
    #[prop(into)] trial: Signal<Trial>,
    update: TrialUpdate,
    /// The lesson that a miss leads to.
    lesson: Lesson,
    /// Where the task stands among others.
    #[prop(into)]
    heading: ViewFn,
    on_next: Callback<()>,
) -> impl IntoView {
    focus::take();
    let task = StoredValue::new(trial.read_untracked().task().clone());
    let (rules, kind, takes_a_code) =
        task.with_value(|it| (it.rules(), it.kind(), it.takes_a_code()));
    let prompt = text().prompt(&task.read_value());
    expect_context::<Messages>().announce(prompt.clone());

    let answering = Answering::new(trial, update.clone());
    let seat = Seat::new(trial, move |change| update(&mut |trial| change(trial)));
    let (table, viewport) = (Table::new(seat, false, |_| ()), expect_context::<Viewport>());
    let is_editing = Memo::new(move |_| takes_a_code && !table.is_over.get());
    let folds_notes = move || kind == TaskKind::Solve && !viewport.is_wide();
    let is_open = move || !table.is_over.get();
    let legend = move || {
        view! {
            <p>{text().premise(&task.read_value())}</p>
            <div class="legends">
                <Legend rules />
            </div>
        }
    };
    let given = move || view! { <Given task=task.get_value() answering /> };
    let answers = move || view! { <TaskAnswers answering lesson on_next /> };
    view! {
        <BoardLayout class="puzzle task">
            <Heading slot>
                <div class="task-line">
                    {heading.run()} <Show when=is_open>
                        <Button
                            label=t!("task-skip")
                            look=Look::Link
                            on_press=move || table.act(Intent::GiveUp)
                        />
                    </Show>
                </div>
                <div class="goal">
                    <Show when=move || !viewport.is_wide()>{legend()}</Show>
                    // Focus waits here, where one more Enter answers nothing.
                    <p
                        class="lead"
                        tabindex="-1"
                        data-clear
                        data-home=move || is_open() && !takes_a_code
                    >
                        {prompt}
                    </p>
                </div>
            </Heading>
            <Boards slot>
                <Show when=is_editing fallback=given>
                    <Recital words=move || text().recital(&table.rows.read(), None) />
                    <TableBoard table is_complete=true>
                        ""
                    </TableBoard>
                </Show>
            </Boards>
            <Controls slot>
                <Show when=is_editing fallback=answers>
                    <TableControls table folds_notes>
                        ""
                    </TableControls>
                </Show>
            </Controls>
            <Side slot>
                <div class="card">{legend()}</div>
                <CoachCard table />
                <TaskHint answering lesson />
                <Show when=takes_a_code || kind == TaskKind::Prove>
                    <Card title=t!("notes-title")>
                        <TableNotes table />
                    </Card>
                </Show>
            </Side>
        </BoardLayout>
    }
}

/// The board, while there is no row to fill.
#[component]
fn Given(task: Task, answering: Answering) -> impl IntoView {
    let (rules, rows) = (task.rules(), task.rows().to_vec());
    let lights = Memo::new(move |_| answering.lights());
    let guess = match task.prompt() {
        Prompt::Score => {
            let shows_clue = Signal::derive(move || answering.trial.read().is_over());
            let (secret, row) = (task.secret(), rows[0]);
            return Either::Left(view! { <ScoringBoard rules secret row lights shows_clue /> });
        }
        Prompt::Breaks(code) => Signal::stored(Some(code)),
        _ => Signal::derive(move || answering.code_on_show()),
    };
    Either::Right(view! { <GivenRows rules rows guess lights /> })
}

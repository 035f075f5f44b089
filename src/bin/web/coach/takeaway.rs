use mastermind::{Rules, coach::Turn, puzzle::course::Lesson, round::Fit};

use super::{fit_card::BothClues, lesson_link::LessonLink, turn::NamedCode};
use crate::{
    prelude::*,
    state::{t, text},
    ui::{Button, Card},
};

/// The one thing to do differently, in the turn that shows it best, or else praise.
#[component]
pub fn Takeaway(
    rules: Rules,
    #[prop(into)] turns: Signal<Vec<Turn>>,
    is_given_up: bool,
    /// Both take the turn's index.
    on_retry: Callback<usize>,
    on_practice: Callback<usize>,
) -> impl IntoView {
    // The figures come in later, and must not redraw what is being read.
    let key = move || {
        let turns = turns.read();
        let lesson = Turn::lesson(&turns).map(|index| (index, turns[index].remark()));
        (lesson, text().takeaway(rules, &turns, is_given_up))
    };
    let broken_row = |Fit { index, row, .. }| {
        let label = text().numbered_row(None, index + 1, row);
        view! { <NamedCode name=t!("row-label", number = index + 1) label guess=row.guess() /> }
    };
    let example = move |index: usize| {
        let turn = turns.read_untracked()[index].clone();
        let (guess, lessons) = (turn.row().guess(), Lesson::for_remark(turn.remark(), index));
        view! {
            <div class="case">
                {turn.misfit(rules).map(broken_row)}
                <NamedCode
                    name=t!("takeaway-guess", number = index + 1)
                    label=t!("guess-spoken", number = index + 1, row = guess)
                    guess
                />
                <p>{text().remark(rules, &turn)}</p>
                {turn.misfit(rules).map(|fit| view! { <BothClues fit /> })}
            </div>
            <div class="actions to-learn">
                <Button
                    label=t!("takeaway-retry", number = index + 1)
                    on_press=move || on_retry.run(index)
                />
                <Show when=turn.remark().broken_row().is_some()>
                    <Button label=t!("practice-this") on_press=move || on_practice.run(index) />
                </Show>
                <div class="lessons-to-take">
                    {lessons.iter().map(|&lesson| view! { <LessonLink lesson /> }).collect_view()}
                </div>
            </div>
        }
    };
    view! {
        <Afresh key let((lesson, advice))>
            <Card title=t!("takeaway-title", praise = lesson.is_none())>
                <p class="lead takeaway">{advice}</p>
                {lesson.map(|(index, _)| example(index))}
            </Card>
        </Afresh>
    }
}

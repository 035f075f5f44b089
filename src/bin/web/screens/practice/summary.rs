use mastermind::{
    game::Finale,
    links::Route,
    practice::{Summary, TaskResult},
};

use super::{begin_set, strip::Strip};
use crate::{
    browser::focus,
    coach::LessonLink,
    prelude::*,
    state::{Address, Messages, Saves, t, text},
    ui::{Button, Card, Look, Outcome},
};

/// The end of a set: what went well, and one thing to work on.
#[component]
pub fn SetSummary(results: Vec<TaskResult>) -> impl IntoView {
    focus::take();
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let (summary, all) = (Summary::of(&results), results.len());
    let heading = t!("set-solved", solved = summary.solved, all = all);
    let (went_well, to_work_on) = (text().went_well(&summary), text().to_work_on(&summary));
    expect_context::<Messages>().announce(heading.clone());
    view! {
        <div class="page">
            <div tabindex="-1" data-home>
                <Outcome finale=Finale::of_tasks(summary.solved, all) heading />
            </div>
            <Strip results />
            <Card title=t!("set-went-well")>
                <p class="lead">{went_well}</p>
            </Card>
            <Card title=t!("set-to-work-on")>
                <p class="lead">{to_work_on}</p>
                {summary.to_work_on.map(|it| view! { <LessonLink lesson=it.lesson /> })}
                <Show when={ summary.solved < all }>
                    <p class="muted">{t!("set-comes-back")}</p>
                </Show>
            </Card>
            <div class="footer actions">
                <Button
                    label=t!("practice-more")
                    on_press=move || begin_set(saves, |it| !it.is_finished())
                />
                <Button
                    label=t!("set-leave")
                    look=Look::Primary
                    on_press=move || address.go(&Route::Learn)
                />
            </div>
        </div>
    }
}

//! A mistake of a review, practiced at once. It moves no rating, and still comes back tomorrow.

use std::sync::Arc;

use mastermind::{
    game::{Mistake, Trial},
    practice::Task,
};
use rand::Rng;

use super::{task::TaskView, task_answers::TrialUpdate};
use crate::{
    browser::{clock::now, focus, rng},
    prelude::*,
    state::{lasting, t},
    ui::{Button, Later, Loaded, Look, loaded},
};

#[component]
pub fn Rehearsal(task: Task, #[prop(into)] on_close: Callback<()>) -> impl IntoView {
    focus::take();
    view! { <Later load=move || rehearsal(task.clone(), on_close) /> }
}

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(learn, fallible))]
fn rehearsal(task: Task, on_close: Callback<()>) -> Loaded {
    loaded(move || view! { <Tasks task=task.clone() on_close /> })
}

#[component]
fn Tasks(task: Task, on_close: Callback<()>) -> impl IntoView {
    let tasks = Mistake::rehearsal(&task, rng().next_u64());
    let all = lasting(|| (0, tasks.map(|(task, lesson)| (Trial::new(task, now()), lesson))));
    let task_at = move |index: usize| {
        let (lesson, count) = all.with_untracked(|(_, all)| (all[index].1, all.len()));
        let update: TrialUpdate = Arc::new(move |change| change(&mut all.write().1[index].0));
        let on_next = Callback::new(move |()| match index + 1 < count {
            true => all.write().0 = index + 1,
            false => on_close.run(()),
        });
        let heading = move || {
            view! {
                <h2 class="eyebrow">{t!("task-number", number = index + 1, all = count)}</h2>
                <Button label=t!("retry-back") look=Look::Link on_press=on_close />
            }
        };
        let trial = Signal::derive(move || all.read().1[index].0.clone());
        view! { <TaskView trial update lesson heading on_next /> }
    };
    view! { <Afresh key=move || all.read().0 children=task_at /> }
}

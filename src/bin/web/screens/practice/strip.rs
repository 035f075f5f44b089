use mastermind::{
    game::PracticeSet,
    practice::{Summary, TaskResult},
};

use crate::{prelude::*, state::t};

/// A dot for each task of a set, which shows how it went.
#[component]
pub fn Strip(#[prop(into)] results: Signal<Vec<TaskResult>>) -> impl IntoView {
    let dot = move |index: usize| {
        view! { <span data-success=move || Some(results.read().get(index)?.success.key())></span> }
    };
    let label = move || {
        results.with(|all| t!("set-solved", solved = Summary::of(all).solved, all = all.len()))
    };
    view! {
        <div class="strip" role="img" aria-label=label>
            {(0..PracticeSet::TASKS).map(dot).collect_view()}
        </div>
    }
}

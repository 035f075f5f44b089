//! Practice: a set of tasks, and how it went.

mod strip;
mod summary;

use std::sync::Arc;

use leptos::either::EitherOf3;
use mastermind::{
    game::{Posed, PracticeSet},
    storage::{practice, slots},
};
use rand::Rng;

use crate::{
    browser::{
        clock::{now, use_today},
        local_storage::ask_to_persist,
        rng,
    },
    game::{TaskView, TrialUpdate},
    prelude::*,
    state::{Consultation, MistakeSearch, Progress, Saves, Status, t, use_journal},
    ui::{Loaded, Menu, Wait, loaded},
};
use strip::Strip;
use summary::SetSummary;

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(learn, fallible))]
pub fn screen() -> Loaded {
    loaded(PracticeScreen)
}

/// Begins a set, unless there is one that `stays`.
pub fn begin_set(saves: Saves, stays: impl Fn(&PracticeSet) -> bool) {
    let new = PracticeSet::new(now(), rng().next_u32());
    saves.write(|store| practice::begin_set(store, &new, stays));
}

#[component]
fn PracticeScreen() -> impl IntoView {
    let saves = expect_context::<Saves>();
    begin_set(saves, |it| !it.is_stale(now().day()));
    let stored = saves.watch(slots::practice());
    // A save that another tab has made unreadable leaves the set as it was last seen.
    let set = Memo::new(move |last: Option<&PracticeSet>| {
        stored.get().or(last.cloned()).unwrap_or_else(|| PracticeSet::new(now(), 0))
    });
    let dealing = use_dealer(set);
    let stage = move |(_, is_posed): (String, bool)| {
        let seen = set.get_untracked();
        match seen.current().filter(|_| is_posed) {
            Some(posed) => EitherOf3::A(view! { <PosedTask set posed=posed.clone() /> }),
            None if seen.is_finished() => {
                EitherOf3::B(view! { <SetSummary results=seen.results() /> })
            }
            None => EitherOf3::C(view! {
                <div class="page">
                    <Wait progress=dealing label=t!("task-making") />
                </div>
            }),
        }
    };
    view! {
        <Afresh key=move || set.with(|it| (it.task_id(), it.current().is_some())) children=stage />
        <Menu />
    }
}

/// Has the worker make each task while the player is still reading about the last.
fn use_dealer(set: Memo<PracticeSet>) -> Progress {
    let (saves, journal, today) = (expect_context::<Saves>(), use_journal(), use_today());
    let search = MistakeSearch::new(journal);
    let dealt = Consultation::new(move || {
        set.read().deal(&journal.read(), today.get()).filter(|_| !search.is_pending())
    });
    dealt.on_answer_and_change(set, move |deal, task| {
        let id = set.read().task_id();
        saves.write(|store| practice::change_set(store, &id, |it| it.pose(deal, task)));
    });
    let status =
        move || if search.is_pending() { Status::Working } else { dealt.progress.status.get() };
    Progress { status: Signal::derive(status), ..dealt.progress }
}

#[component]
fn PosedTask(set: Memo<PracticeSet>, posed: Posed) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let (id, index) = set.with_untracked(|it| (StoredValue::new(it.task_id()), it.index()));
    let (lesson, is_mistake) = (posed.lesson, posed.mistake.is_some());
    // Until this view is gone, it must not be shown the next task.
    let trial = Memo::new(move |_| {
        let set = set.read();
        let own = set.current().filter(|_| set.task_id() == *id.read_value());
        own.unwrap_or(&posed).trial.clone()
    });
    let update: TrialUpdate = Arc::new(move |change| {
        saves.write(|store| practice::work_on(store, &id.get_value(), now(), change));
    });
    let on_next = Callback::new(move |()| {
        saves.write(|store| practice::change_set(store, &id.get_value(), PracticeSet::go_on));
        ask_to_persist();
    });
    let heading = move || {
        view! {
            <h2 class="eyebrow">
                {match is_mistake {
                    true => t!("task-again", number = index + 1),
                    false => t!("task-number", number = index + 1, all = PracticeSet::TASKS),
                }}
            </h2>
            <Strip results=move || set.read().results() />
        }
    };
    view! { <TaskView trial update lesson heading on_next /> }
}

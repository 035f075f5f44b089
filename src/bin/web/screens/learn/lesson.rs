//! A lesson: its example, then its exercises.

use mastermind::{
    game::Finale,
    puzzle::course::{Lesson, Stage},
};
use rand::Rng;

use super::{exercise::ExerciseView, use_progress};
use crate::{
    browser::{local_storage::ask_to_persist, rng},
    prelude::*,
    state::{Consultation, Messages, lasting, t},
    ui::{Button, Outcome, Wait},
};

/// Its children are the way on, once it is done.
#[component]
pub fn LessonView(lesson: Lesson, children: ChildrenFn) -> impl IntoView {
    let (messages, progress) = (expect_context::<Messages>(), use_progress());
    let stage_at = move |number| Stage { lesson, number, seed: rng().next_u64() };
    let stage = lasting(|| stage_at(progress.read_untracked().resumption(lesson)));
    let (number, all) = (move || stage.get().number, lesson.exercises());
    let set = Consultation::new(move || Some(stage.get()).filter(|it| it.number <= all));

    let on_right = Callback::new(move |()| progress.update(|it| it.reach(lesson, number())));
    let on_next = Callback::new(move |()| {
        stage.set(stage_at(number() + 1));
        if number() > all {
            messages.announce(t!("lesson-done"));
            ask_to_persist();
        }
    });
    let label = move || match number() {
        0 => t!("lesson-example"),
        number => t!("lesson-exercise", number = number.min(all), all = all),
    };
    view! {
        <div class="lesson">
            <p class="idea">{t!("lesson-idea", lesson = lesson.key())}</p>
            <label class="stages">
                <span class="eyebrow">{label}</span>
                <progress value=number max=all + 1></progress>
            </label>
            <Wait progress=set.progress label=t!("thinking") />
            <ShowLet some=move || set.answer().flatten() let(exercise)>
                <ExerciseView exercise is_example=number() == 0 on_right on_next />
            </ShowLet>
            <Show when=move || { number() > all }>
                <Outcome finale=Finale::Solved heading=t!("lesson-done") />
                <div class="actions">
                    <Button label=t!("lesson-again") on_press=move || stage.set(stage_at(1)) />
                    {children()}
                </div>
            </Show>
        </div>
    }
}

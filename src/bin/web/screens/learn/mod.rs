//! Learn: the course, and its lessons.

mod exercise;
mod lesson;
mod pictures;

use mastermind::{
    links::Route,
    puzzle::course::{Lesson, Progress},
    storage::slots,
};
use wasm_split_helpers::wasm_split;

use crate::{
    prelude::*,
    state::{Address, DialogId, Dialogs, Lessons, Saved, t, text},
    ui::{Button, Dialog, Later, Loaded, Look, Menu, Title, loaded},
};
use lesson::LessonView;

fn use_progress() -> Saved<Progress> {
    Saved::open(slots::course(), Progress::default)
}

#[wasm_split(learn, fallible)]
pub fn course_screen() -> Loaded {
    loaded(CourseScreen)
}

#[wasm_split(learn, fallible)]
pub fn lesson_screen(lesson: Lesson) -> Loaded {
    loaded(move || view! { <LessonScreen lesson /> })
}

#[component]
fn CourseScreen() -> impl IntoView {
    let (address, progress) = (expect_context::<Address>(), use_progress());
    let item = move |lesson: Lesson| {
        let is_finished = move || progress.read().is_finished(lesson);
        let state = move || {
            let done = progress.read().done(lesson);
            (done > 0).then(|| {
                t!("lesson-state", finished = is_finished(), done = done, all = lesson.exercises())
            })
        };
        view! {
            <li>
                <a href=Route::Lesson(lesson).to_string() class:done=is_finished>
                    <span>{text().say(&lesson)}</span>
                    " "
                    <span class="muted">{state}</span>
                </a>
            </li>
        }
    };
    let detail = move || match progress.read().finished() {
        0 => t!("course-detail"),
        done => t!("course-progress", done = done, all = Lesson::ALL.len()),
    };
    let onward = move || {
        let (label, route) = match progress.read().first_unfinished() {
            Some(lesson) => (
                t!("course-begin", done = progress.read().finished(), lesson = lesson),
                Route::Lesson(lesson),
            ),
            None => (t!("lesson-to-puzzles"), Route::Puzzles),
        };
        view! { <Button label look=Look::Primary on_press=move || address.go(&route) /> }
    };
    view! {
        <div class="page">
            <Title heading=t!("screen-learn") detail />
            {onward}
            <ol class="lessons">{Lesson::ALL.map(item)}</ol>
        </div>
        <Menu />
    }
}

#[component]
fn LessonScreen(lesson: Lesson) -> impl IntoView {
    let address = expect_context::<Address>();
    let onward = move || match lesson.next() {
        Some(next) => (t!("lesson-next-lesson"), Route::Lesson(next)),
        None => (t!("lesson-to-puzzles"), Route::Puzzles),
    };
    view! {
        <div class="page">
            <div class="verdict">
                <Title heading=text().say(&lesson) />
                <Button
                    label=t!("course-list")
                    look=Look::Link
                    on_press=move || address.go(&Route::Learn)
                />
            </div>
            <LessonView lesson>
                <Button
                    label=onward().0
                    look=Look::Primary
                    on_press=move || address.go(&onward().1)
                />
            </LessonView>
        </div>
        <Menu />
    }
}

/// The lesson that a hint or a review has opened.
#[component]
pub fn LessonDialog() -> impl IntoView {
    let lessons = expect_context::<Lessons>();
    view! {
        <ShowLet some=move || lessons.get() let(lesson)>
            <Dialog id=DialogId::Lesson title=text().say(&lesson)>
                <Later load=move || lesson_over_game(lesson) />
            </Dialog>
        </ShowLet>
    }
}

#[wasm_split(learn, fallible)]
fn lesson_over_game(lesson: Lesson) -> Loaded {
    loaded(move || {
        let dialogs = expect_context::<Dialogs>();
        view! {
            <LessonView lesson>
                <Button
                    label=t!("lesson-back")
                    look=Look::Primary
                    on_press=move || dialogs.close()
                />
            </LessonView>
        }
    })
}

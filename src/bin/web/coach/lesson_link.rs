use leptos::ev;
use mastermind::{links::Route, puzzle::course::Lesson};

use crate::{
    browser::dom::wants_a_tab,
    prelude::*,
    state::{Lessons, t},
};

/// Leads to a lesson. It opens over the screen, so nothing there is lost.
#[component]
pub fn LessonLink(lesson: Lesson) -> impl IntoView {
    let lessons = expect_context::<Lessons>();
    let open = move |event: ev::MouseEvent| {
        if !wants_a_tab(&event) {
            event.prevent_default();
            lessons.open(lesson);
        }
    };
    view! {
        <a class="lesson-link" href=Route::Lesson(lesson).to_string() on:click=open>
            {t!("lesson-link", lesson = lesson)}
        </a>
    }
}

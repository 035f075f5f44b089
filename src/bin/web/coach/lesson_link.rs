use leptos::ev;
use mastermind::{coach::Technique, links::Route, puzzle::course::Lesson};

use crate::{
    browser::dom::wants_a_tab,
    prelude::*,
    state::{Lessons, t},
};

/// Leads to the lesson that teaches a technique. It opens over the screen, so nothing there is lost.
#[component]
pub fn LessonLink(technique: Technique) -> impl IntoView {
    let (lessons, lesson) = (expect_context::<Lessons>(), Lesson::of(technique));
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

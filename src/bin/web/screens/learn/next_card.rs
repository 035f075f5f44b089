use leptos::either::EitherOf3;
use mastermind::{
    game::{Journal, NextUp, PracticeSet},
    links::Route,
    practice::Prompt,
    puzzle::course::Progress,
    storage::slots,
};

use super::path::LessonPicture;
use crate::{
    board::Pegs,
    browser::clock::use_today,
    prelude::*,
    screens::practice::begin_set,
    state::{Address, MistakeSearch, Saves, t, text},
    ui::{Button, Card, Look, Wait},
};

/// The one thing to do now.
#[component]
pub fn NextCard(journal: Memo<Journal>, course: Memo<Progress>) -> impl IntoView {
    let (search, today) = (MistakeSearch::new(journal), use_today());
    let set = expect_context::<Saves>().watch(slots::practice());
    let next = Memo::new(move |_| {
        let next = journal.read().next_up(&course.read(), set.read().as_ref(), today.get());
        (!search.is_pending()).then_some(next)
    });
    let searching =
        move || view! { <Wait progress=search.progress label=t!("mistakes-searching") /> };
    view! {
        <div class="next-up">
            <Card title=t!("next-title")>
                <ShowLet some=next fallback=searching let(next)>
                    <Suggestion next />
                </ShowLet>
            </Card>
        </div>
    }
}

#[component]
fn Suggestion(next: NextUp) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let practice = move |label| {
        let on_press = move || {
            begin_set(saves, PracticeSet::is_under_way);
            address.go(&Route::Practice);
        };
        view! { <Button label look=Look::Primary on_press /> }
    };
    let (heading, detail) = match &next {
        NextUp::Lesson(lesson) => {
            (text().say(lesson), t!("next-lesson", number = *lesson as usize + 1))
        }
        NextUp::Mistakes(count, first) => {
            (t!("next-mistakes", count = *count), text().prompt(&first.task()))
        }
        NextUp::SetUnderWay(done) => {
            (t!("next-set-under-way"), t!("next-set-done", done = *done, all = PracticeSet::TASKS))
        }
        NextUp::Set => (t!("next-set"), t!("next-set-detail")),
    };
    let picture = match &next {
        &NextUp::Lesson(lesson) => EitherOf3::A(view! { <LessonPicture lesson /> }),
        NextUp::Mistakes(_, first) => {
            let task = first.task();
            let code = if let Prompt::Breaks(code) = task.prompt() {
                code
            } else {
                task.rows()[0].guess()
            };
            EitherOf3::B(view! { <Pegs code /> })
        }
        NextUp::SetUnderWay(_) | NextUp::Set => EitherOf3::C(()),
    };
    let buttons = match next {
        NextUp::Lesson(lesson) => view! {
            <Button
                label=t!("next-lesson-start")
                look=Look::Primary
                on_press=move || address.go(&Route::Lesson(lesson))
            />
        }
        .into_any(),
        NextUp::SetUnderWay(_) => practice(t!("match-continue")).into_any(),
        _ => practice(t!("practice-start")).into_any(),
    };
    view! {
        <h3>{heading}</h3>
        <div class="about">{picture} <p class="muted">{detail}</p></div>
        <div class="actions">{buttons}</div>
    }
}

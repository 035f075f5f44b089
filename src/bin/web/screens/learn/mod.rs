//! Learn: what to do next, the course and its lessons, practice and puzzles.

mod exercise;
mod lesson;
mod next_card;
mod path;
mod puzzle_card;

use mastermind::{
    links::Route,
    puzzle::{
        Size,
        course::{Lesson, Progress},
    },
    storage::slots,
};

use crate::{
    coach::LevelMeter,
    prelude::*,
    screens::puzzle::{WorksheetButton, WorksheetDialog},
    state::{Address, DialogId, Dialogs, Lessons, Saved, t, text, use_journal},
    ui::{Button, Destination, Dialog, Glyph, Later, Loaded, Look, Menu, Title, loaded},
};
use lesson::LessonView;
use next_card::NextCard;
use path::CoursePath;
use puzzle_card::PuzzleCard;

fn use_progress() -> Saved<Progress> {
    Saved::open(slots::course(), Progress::default)
}

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(learn, fallible))]
pub fn course_screen() -> Loaded {
    loaded(CourseScreen)
}

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(learn, fallible))]
pub fn lesson_screen(lesson: Lesson) -> Loaded {
    loaded(move || view! { <LessonScreen lesson /> })
}

#[component]
fn CourseScreen() -> impl IntoView {
    let (journal, progress) = (use_journal(), use_progress());
    let level = Signal::derive(move || journal.read().ability().level());
    view! {
        <div class="page learn">
            <div class="verdict">
                <Title heading=t!("screen-learn") />
                <a href=Route::Statistics.to_string()>
                    <LevelMeter level />
                </a>
            </div>
            <NextCard journal course=*progress />
            <div class="doors">
                <Destination route=Route::Practice glyph=Glyph::Tick name=t!("screen-practice") />
                <Destination route=Route::Puzzles glyph=Glyph::Puzzle name=t!("screen-puzzles") />
            </div>
            <PuzzleCard />
            <CoursePath course=*progress />
            <WorksheetButton look=Look::Link />
        </div>
        <WorksheetDialog size=Size::Classic />
        <Menu />
    }
}

#[component]
fn LessonScreen(lesson: Lesson) -> impl IntoView {
    let address = expect_context::<Address>();
    let onward = move || match lesson.next() {
        Some(next) => (t!("lesson-next-lesson"), Route::Lesson(next)),
        None => (t!("screen-practice"), Route::Practice),
    };
    view! {
        <div class="page">
            <Title heading=text().say(&lesson) />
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

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(learn, fallible))]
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

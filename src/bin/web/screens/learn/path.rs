//! The course, as a path from lesson to lesson.

use leptos::either::EitherOf3;
use mastermind::{
    Rules,
    links::Route,
    puzzle::course::{Lesson, Progress},
    rules::Mark,
};

use crate::{
    board::{Peg, Plate},
    prelude::*,
    state::{t, text},
    ui::Card,
};

#[component]
pub fn CoursePath(course: Memo<Progress>) -> impl IntoView {
    let stop = move |lesson: Lesson| {
        let (done, all) = (move || course.read().done(lesson), lesson.exercises());
        let is_finished = move || course.read().is_finished(lesson);
        let state = move || {
            (done() > 0)
                .then(|| t!("lesson-state", finished = is_finished(), done = done(), all = all))
        };
        view! {
            <li class:done=is_finished>
                <a
                    href=Route::Lesson(lesson).to_string()
                    aria-current=move || (course.read().next() == Some(lesson)).then_some("step")
                >
                    <span class="stop">
                        <svg viewBox="0 0 40 40" aria-hidden="true">
                            <circle
                                cx="20"
                                cy="20"
                                r="18.5"
                                pathLength=all
                                stroke-dasharray=move || format!("{} {all}", done())
                            />
                        </svg>
                        <LessonPicture lesson />
                    </span>
                    <span class="name">{text().say(&lesson)}</span>
                    " "
                    <span class="spoken">{state}</span>
                </a>
            </li>
        }
    };
    let progress =
        move || t!("course-progress", done = course.read().finished(), all = Lesson::ALL.len());
    view! {
        <Card title=t!("course-title")>
            <p class="muted">{progress}</p>
            <ol class="path">{Lesson::ALL.map(stop)}</ol>
        </Card>
    }
}

/// One piece of a lesson's picture.
#[derive(Clone, Copy)]
enum Piece {
    /// With its color's letter.
    Peg(char),
    MarkedPeg(char, Mark),
    Markers(&'static [Mark]),
    Sign(&'static str),
}

/// A lesson's idea, in a few pegs and markers.
#[component]
pub fn LessonPicture(lesson: Lesson) -> impl IntoView {
    let peg = |letter, mark: Option<Mark>| {
        let symbol = Rules::CLASSIC.symbols().find(|it| it.letter() == letter);
        EitherOf3::A(symbol.map(|symbol| view! { <Peg symbol mark /> }))
    };
    let draw = |&piece| match piece {
        Piece::Peg(letter) => peg(letter, None),
        Piece::MarkedPeg(letter, mark) => peg(letter, Some(mark)),
        Piece::Markers(marks) => EitherOf3::B(view! { <Plate marks /> }),
        Piece::Sign(sign) => EitherOf3::C(view! { <span data-sign=sign></span> }),
    };
    view! {
        <span class="lesson-picture" aria-hidden="true">
            {pieces(lesson).iter().map(draw).collect_view()}
        </span>
    }
}

fn pieces(lesson: Lesson) -> &'static [Piece] {
    use Mark::{Absent, Correct, Misplaced};
    use Piece::{MarkedPeg, Markers, Peg, Sign};
    match lesson {
        Lesson::Markers => &[Markers(&[Correct, Misplaced, Absent, Absent])],
        Lesson::Repeats => &[Peg('r'), Peg('r')],
        Lesson::Check => &[Peg('g'), Sign("✓")],
        Lesson::Build => &[Peg('b'), Peg('y'), Sign("…")],
        Lesson::Missing => &[Peg('o'), Sign("✕")],
        Lesson::Earned => &[Peg('y'), Markers(&[Correct])],
        Lesson::Explained => &[Markers(&[Correct, Correct, Misplaced, Misplaced])],
        Lesson::OnlyOne => &[Peg('b'), Sign("!")],
        Lesson::Compare => &[Peg('g'), Sign("≠"), Peg('o')],
        Lesson::Add => &[Peg('r'), Sign("+"), Peg('y')],
        Lesson::Suppose => &[Peg('r'), Sign("?")],
        Lesson::Opening => &[Sign("1."), Peg('b')],
        Lesson::Probe => &[Sign("?"), Peg('o'), Sign("?")],
        Lesson::Places => &[MarkedPeg('y', Correct), MarkedPeg('b', Misplaced)],
    }
}

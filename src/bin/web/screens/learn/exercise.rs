//! One exercise. An example is one too, whose explanation comes in place of the question.

use leptos::html;
use mastermind::puzzle::course::{Answer, Exercise, Point};

use crate::{
    browser::{dom::reveal, focus},
    coach::{AnswerButton, EvidencePicture, Setting},
    prelude::*,
    state::{Messages, t, text},
    ui::{Button, Look},
};

/// What the player is looking at.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Question,
    /// With its index.
    Answer(usize),
    /// With its index in the explanation.
    Point(usize),
}

#[component]
pub fn ExerciseView(
    exercise: Exercise,
    is_example: bool,
    on_right: Callback<()>,
    on_next: Callback<()>,
) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let (question, points) = (text().question(&exercise), StoredValue::new(exercise.explanation()));
    let (answers, exercise) = (exercise.answers.clone(), StoredValue::new(exercise));
    let (looking_at, is_solved) = (RwSignal::new(Focus::Question), RwSignal::new(false));
    messages.announce(question.clone());

    let point = Memo::new(move |_| match looking_at.get() {
        Focus::Point(index) => points.read_value().get(index).cloned(),
        _ => None,
    });
    let chosen = Memo::new(move |_| match (looking_at.get(), point.get()) {
        (Focus::Answer(index), _) | (_, Some(Point::Answer(index))) => Some(index),
        _ => None,
    });
    let answer = move || Some(exercise.read_value().answers[chosen.get()?].clone());
    let words = move || match point.get() {
        Some(point) => Some(text().point(&exercise.read_value(), &point)),
        None => Some(text().feedback(&exercise.read_value(), &answer()?)),
    };
    let feedback = NodeRef::<html::Div>::new();
    let look_at = move |focus| {
        looking_at.set(focus);
        messages.announce(words().unwrap_or_default());
        request_animation_frame(move || {
            feedback.try_get_untracked().flatten().iter().for_each(|it| reveal(it))
        });
    };
    let is_explained = move || looking_at.get() == Focus::Point(points.read_value().len() - 1);
    let explain = move || {
        look_at(Focus::Point(match looking_at.get() {
            Focus::Point(index) => index + 1,
            _ => 0,
        }));
    };
    let may_go_on = move || is_solved.get() || (is_example && is_explained());

    let option = move |(index, answer): (usize, Answer)| {
        let is_right = answer.is_right;
        let on_press = move || {
            look_at(Focus::Answer(index));
            if is_right && !is_solved.get() {
                is_solved.set(true);
                on_right.run(());
                focus::go_home();
            }
        };
        let is_judged =
            move || chosen.get() == Some(index) || (is_right && is_example && is_explained());
        view! { <AnswerButton answer is_judged repeatable=true on_press /> }
    };
    let lights = Memo::new(move |_| {
        let point = point.get().or(chosen.get().map(Point::Answer));
        point.map(|it| exercise.read_value().lights(&it)).unwrap_or_default()
    });
    let next = move || {
        let label = if is_example { t!("lesson-your-turn") } else { t!("lesson-next") };
        view! { <Button label look=Look::Primary on_press=on_next /> }
    };
    view! {
        <Setting exercise=exercise.get_value() lights shows_clue=Signal::derive(may_go_on) />
        <p class="lead">{question}</p>
        <div class="answers" role="group" aria-label=t!("lesson-answers")>
            {answers.into_iter().enumerate().map(option).collect_view()}
        </div>
        <Show when=move || looking_at.get() != Focus::Question>
            <div node_ref=feedback class="card feedback">
                <p>{words}</p>
                {move || answer().map(|answer| view! { <EvidencePicture exercise answer /> })}
            </div>
        </Show>
        <div class="footer actions">
            <Show when=move || !may_go_on() && !is_explained()>
                <Button
                    label=t!("lesson-show-me")
                    look=if is_example { Look::Primary } else { Look::Plain }
                    on_press=explain
                />
            </Show>
            <Show when=may_go_on>{next()}</Show>
        </div>
    }
}

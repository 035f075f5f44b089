//! What stands under a task's board: its choices, its hints, and the verdict with its reason.

use std::sync::Arc;

use mastermind::{
    Code,
    coach::Light,
    game::{Playable, Trial},
    practice::{Success, Task},
    puzzle::course::{Answer, Choice, Exercise, Lesson, Point},
};

use crate::{
    board::Dock,
    browser::focus,
    coach::{AnswerButton, EvidencePicture, LessonLink, NamedCode},
    prelude::*,
    state::{Consultation, Messages, Viewport, t, text},
    ui::{Button, Glyph, IconButton, Look, Wait},
};

/// Runs a change on a trial, wherever that is kept.
pub type TrialUpdate = Arc<dyn Fn(&mut dyn FnMut(&mut Trial)) + Send + Sync>;

/// A trial, beside what the worker has worked out of its task.
#[derive(Clone, Copy)]
pub struct Answering {
    pub trial: Signal<Trial>,
    update: StoredValue<TrialUpdate>,
    worked: Consultation<Task>,
    exercise: Memo<Option<Exercise>>,
    /// How many points of the explanation have been asked for: before the end, and after it.
    points_asked: RwSignal<[usize; 2]>,
}

impl Answering {
    pub fn new(trial: Signal<Trial>, update: TrialUpdate) -> Self {
        let worked = Consultation::new(move || Some(trial.read().task().clone()));
        let (exercise, points_asked) = (Memo::new(move |_| worked.answer()), RwSignal::default());
        let answering =
            Self { trial, update: StoredValue::new(update), worked, exercise, points_asked };
        let (messages, words) =
            (expect_context::<Messages>(), Memo::new(move |_| answering.words()));
        Effect::new(move || words.get().into_iter().for_each(|it| messages.announce(it)));
        answering
    }

    pub fn lights(self) -> Vec<Light> {
        let lights = |exercise: &Exercise| match self.point() {
            Some(point) => Some(exercise.lights(&point)),
            None => Some(exercise.lights_of(&self.reason()?)),
        };
        self.exercise.read().as_ref().and_then(lights).unwrap_or_default()
    }

    /// The player's own code, until the explanation leads to another.
    pub fn code_on_show(self) -> Option<Code> {
        let own = self.trial.read().choice().filter(|_| self.point().is_none());
        own.and_then(Choice::code).or_else(|| self.right_code())
    }

    fn right_code(self) -> Option<Code> {
        self.exercise.read().as_ref()?.reason_for(None)?.choice.code()
    }

    fn is_over(self) -> bool {
        self.trial.read().is_over()
    }

    /// After its last point the explanation closes, and can be begun again.
    fn point(self) -> Option<Point> {
        let asked = self.points_asked.get()[usize::from(self.is_over())];
        let points = self.exercise.read().as_ref()?.explanation();
        points.get((asked % (points.len() + 1)).checked_sub(1)?).cloned()
    }

    /// What shows the answer to be right or wrong, unless the explanation has taken its place.
    fn reason(self) -> Option<Answer> {
        let reason = self.exercise.read().as_ref()?.reason_for(self.trial.read().choice());
        reason.filter(|_| self.is_over() && self.point().is_none())
    }

    fn words(self) -> Option<String> {
        let exercise = self.exercise.get()?;
        Some(match self.point() {
            Some(point) => text().point(&exercise, &point),
            None => text().task_verdict(&self.trial.get(), &exercise, &self.reason()?),
        })
    }

    fn explain(self) {
        self.update.get_value()(&mut Trial::explain);
        let is_over = self.is_over();
        self.points_asked.write()[usize::from(is_over)] += 1;
    }

    fn close_hint(self) {
        self.points_asked.write()[0] = 0;
    }

    fn choose(self, choice: Choice) {
        self.update.get_value()(&mut |trial| trial.choose(choice));
        focus::go_home();
    }
}

#[component]
pub fn TaskAnswers(answering: Answering, lesson: Lesson, on_next: Callback<()>) -> impl IntoView {
    let Answering { trial, exercise, worked, .. } = answering;
    let option = move |answer: Answer| {
        let Answer { choice, is_right, .. } = answer;
        let is_judged =
            move || answering.is_over() && (is_right || trial.read().choice() == Some(choice));
        view! { <AnswerButton answer is_judged on_press=move || answering.choose(choice) /> }
    };
    let choices = move || exercise.get().filter(|_| !trial.read_untracked().task().takes_a_code());
    let explain = move |label| {
        view! { <Button label repeatable=true on_press=move || answering.explain() /> }
    };
    let viewport = expect_context::<Viewport>();
    view! {
        // A hint moves nothing. The verdict is the task's ending, and takes the room that it needs.
        <Dock>
            <Show when=move || !viewport.is_wide()>
                <TaskHint answering lesson />
            </Show>
        </Dock>
        <Show when=move || answering.is_over()>
            <div class="panels">
                <Feedback answering lesson />
            </div>
        </Show>
        <Wait progress=worked.progress label=t!("thinking") />
        <ShowLet some=choices let(exercise)>
            <div class="answers" role="group" aria-label=t!("lesson-answers")>
                {exercise.answers.into_iter().map(option).collect_view()}
            </div>
        </ShowLet>
        <div class="actions">
            <Show when=move || answering.is_over() fallback=move || explain(t!("hint"))>
                {explain(t!("lesson-show-me"))}
                <Button label=t!("lesson-next") look=Look::Primary on_press=on_next />
            </Show>
        </div>
    }
}

/// The explanation, as far as it was asked for before the answer.
#[component]
pub fn TaskHint(answering: Answering, lesson: Lesson) -> impl IntoView {
    view! {
        <Show when=move || !answering.is_over()>
            <Feedback answering lesson />
        </Show>
    }
}

#[component]
fn Feedback(answering: Answering, lesson: Lesson) -> impl IntoView {
    let (reason, words) =
        (Memo::new(move |_| answering.reason()), Memo::new(move |_| answering.words()));
    let success = move || answering.trial.read().success();
    let evidence = move || {
        let (exercise, answer) = (StoredValue::new(answering.exercise.get()?), reason.get()?);
        Some(view! { <EvidencePicture exercise answer /> })
    };
    let other_code = move || {
        answering.right_code().filter(|_| reason.read().as_ref().is_some_and(|it| !it.is_right))
    };
    view! {
        <Show when=move || words.read().is_some()>
            <div
                class="card feedback"
                data-success=move || reason.read().as_ref().and(success()).map(Success::key)
            >
                <p>{words}</p>
                <Show when=move || !answering.is_over()>
                    <IconButton
                        label=t!("hint-close")
                        glyph=Glyph::Close
                        on_press=move || answering.close_hint()
                    />
                </Show>
                <div class="evidence">
                    {evidence} <ShowLet some=other_code let(guess)>
                        <NamedCode
                            name=t!("task-fits")
                            label=t!("task-fits-label", code = guess)
                            guess
                        />
                    </ShowLet>
                    <Show when=move || success() == Some(Success::Missed)>
                        <LessonLink lesson />
                    </Show>
                </div>
            </div>
        </Show>
    }
}

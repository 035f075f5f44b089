//! How an exercise, its choices and their evidence are drawn.

use leptos::either::{EitherOf3, EitherOf5};
use mastermind::{
    coach::Light,
    puzzle::course::{Answer, Choice, Evidence, Exercise, Problem},
    rules::{Code, Row, Rules},
};

use crate::{
    board::{Board, CodeList, NotesGrid, Peg, Pegs, Plate, Scored, SecretRow, board_class},
    coach::ClassBar,
    prelude::*,
    state::t,
    ui::Card,
};

/// What there is to look at: rows, notes or codes.
#[component]
pub fn Setting(
    exercise: Exercise,
    lights: Memo<Vec<Light>>,
    shows_clue: Signal<bool>,
) -> impl IntoView {
    let (rules, notes, rows) = (exercise.rules, exercise.notes(), exercise.rows);
    match (exercise.problem, notes) {
        (Problem::Score { secret, .. }, _) => {
            EitherOf5::A(view! { <Scoring rules secret row=rows[0] lights shows_clue /> })
        }
        (Problem::Deduce { .. }, None) => EitherOf5::B(view! {
            <div class="boards fitted">
                <Board rules rows is_complete=true lights />
            </div>
        }),
        (Problem::Deduce { .. }, Some(notes)) => EitherOf5::C(view! {
            <div class="card">
                <NotesGrid rules notes />
            </div>
        }),
        (Problem::Finish { codes }, _) => EitherOf5::D(view! {
            <Card title=t!("lesson-codes-left")>
                <CodeList codes />
            </Card>
        }),
        (Problem::Open, _) => EitherOf5::E(()),
    }
}

/// A secret in the open, over a guess whose clue is yet to be found.
#[component]
fn Scoring(
    rules: Rules,
    secret: Code,
    row: Row,
    lights: Memo<Vec<Light>>,
    shows_clue: Signal<bool>,
) -> impl IntoView {
    let lit = move || Some((lights.read().first()?.places.first()? + 1).to_string());
    view! {
        <div class="boards fitted">
            <div class=board_class(rules) class:complete=true>
                <SecretRow
                    rules
                    secret=Memo::new(move |_| Some(secret))
                    spoken=|code| t!("secret-spoken", code = code)
                >
                    {t!("secret")}
                </SecretRow>
                <div
                    class="row"
                    data-lit=lit
                    role="img"
                    aria-label=t!("lesson-guess", guess = row.guess())
                >
                    <span class="number"></span>
                    <Pegs code=row.guess() />
                    <Show
                        when=move || shows_clue.get()
                        fallback=|| view! { <span class="tally">{t!("guess")}</span> }
                    >
                        <Plate marks=row.clue().marks() />
                    </Show>
                </div>
            </div>
        </div>
    }
}

#[component]
pub fn ChoicePicture(choice: Choice) -> impl IntoView {
    match choice {
        Choice::Clue(clue) => EitherOf3::A(view! { <Plate marks=clue.marks() /> }),
        Choice::Symbol(symbol) => EitherOf3::B(view! { <Peg symbol /> }),
        Choice::Guess(code) => EitherOf3::C(view! { <Pegs code /> }),
    }
}

#[component]
pub fn EvidencePicture(exercise: StoredValue<Exercise>, answer: Answer) -> impl IntoView {
    let outcomes = exercise.read_value().outcomes(&answer);
    let outcome = |row: Row| {
        view! {
            <div
                class="scored"
                role="img"
                aria-label=t!("lesson-outcome", code = row.guess(), clue = row.clue())
            >
                <Scored row />
            </div>
        }
    };
    match answer.evidence {
        Evidence::Counterexample(code) => EitherOf3::A(view! { <CodeList codes=vec![code] /> }),
        Evidence::Classes { sizes, .. } if outcomes.is_empty() => EitherOf3::B(view! {
            <ClassBar sizes whose=t!("rules-clues") />
            <p class="muted">{t!("turn-classes-help")}</p>
        }),
        _ => EitherOf3::C(
            view! { <div class="codes">{outcomes.into_iter().map(outcome).collect_view()}</div> },
        ),
    }
}

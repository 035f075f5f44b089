//! How an exercise, its choices and their evidence are drawn.

use leptos::either::{EitherOf4, EitherOf5};
use mastermind::{
    coach::Light,
    puzzle::course::{Answer, Choice, Evidence, Exercise, Problem},
    rules::{Code, Row, Rules},
};

use super::{class_bar::ClassBar, fit_card::BothClues};
use crate::{
    board::{Board, CodeList, NotesGrid, Peg, Pegs, Plate, Scored, SecretRow, board_class, lit},
    prelude::*,
    state::{t, text},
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
        (Problem::Score { secret, .. }, _) => EitherOf5::A(view! {
            <div class="boards fitted">
                <ScoringBoard rules secret row=rows[0] lights shows_clue />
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
        (problem, _) => {
            let guess = if let Problem::Check { guess } = problem { Some(guess) } else { None };
            EitherOf5::B(view! {
                <div class="boards fitted">
                    <GivenRows rules rows guess lights />
                </div>
            })
        }
    }
}

/// The rows that a question is about, over any guess that is held against them.
#[component]
pub fn GivenRows(
    rules: Rules,
    rows: Vec<Row>,
    #[prop(into)] guess: Signal<Option<Code>>,
    lights: Memo<Vec<Light>>,
) -> impl IntoView {
    let index = rows.len();
    let caption = move || {
        view! {
            <Afresh key=move || guess.get() let(guess)>
                {guess.map(|guess| view! { <GuessRow index guess lights /> })}
            </Afresh>
        }
    };
    view! { <Board rules rows is_complete=true lights caption /> }
}

/// A guess that is yet to be played, under the rows.
#[component]
fn GuessRow(index: usize, guess: Code, lights: Memo<Vec<Light>>) -> impl IntoView {
    view! {
        <div
            class="row proposed"
            data-lit=move || lit(&lights.read(), index)
            role="img"
            aria-label=t!("lesson-guess", guess = guess)
        >
            <span class="number"></span>
            <Pegs code=guess />
            <span class="tally">{t!("guess")}</span>
        </div>
    }
}

/// A secret in the open, over a guess whose clue is yet to be found.
#[component]
pub fn ScoringBoard(
    rules: Rules,
    secret: Code,
    row: Row,
    lights: Memo<Vec<Light>>,
    shows_clue: Signal<bool>,
) -> impl IntoView {
    view! {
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
                data-lit=move || lit(&lights.read(), 0)
                role="img"
                aria-label=t!("lesson-guess", guess = row.guess())
            >
                <span class="number"></span>
                <Pegs code=row.guess() />
                <Show
                    when=shows_clue
                    fallback=|| view! { <span class="tally">{t!("guess")}</span> }
                >
                    <Plate marks=row.clue().marks() />
                </Show>
            </div>
        </div>
    }
}

/// An answer to choose. Once it `is_judged`, it shows whether it is right.
#[component]
pub fn AnswerButton(
    answer: Answer,
    #[prop(into)] is_judged: Signal<bool>,
    /// Whether another choice may follow at once.
    #[prop(optional)]
    repeatable: bool,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let verdict = if answer.is_right { "right" } else { "wrong" };
    view! {
        <button
            aria-label=text().say(&answer.choice)
            data-repeatable=repeatable
            data-verdict=move || is_judged.get().then_some(verdict)
            on:click=move |_| on_press.run(())
        >
            <ChoicePicture choice=answer.choice />
        </button>
    }
}

#[component]
fn ChoicePicture(choice: Choice) -> impl IntoView {
    match choice {
        Choice::Clue(clue) => EitherOf4::A(view! { <Plate marks=clue.marks() /> }),
        Choice::Symbol(symbol) => EitherOf4::B(view! { <Peg symbol /> }),
        Choice::Guess(code) => EitherOf4::C(view! { <Pegs code /> }),
        Choice::Row(_) | Choice::NoRow => EitherOf4::D(text().say(&choice)),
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
        Evidence::Counterexample(code) => EitherOf4::A(view! { <CodeList codes=vec![code] /> }),
        Evidence::Fit(fit) => EitherOf4::D(view! { <BothClues fit /> }),
        Evidence::Classes { sizes, .. } if outcomes.is_empty() => EitherOf4::B(view! {
            <ClassBar sizes whose=t!("rules-clues") />
            <p class="muted">{t!("turn-classes-help")}</p>
        }),
        _ => EitherOf4::C(
            view! { <div class="codes">{outcomes.into_iter().map(outcome).collect_view()}</div> },
        ),
    }
}

//! How an exercise, its choices and their evidence are drawn.

use leptos::either::{EitherOf4, EitherOf5};
use mastermind::{
    coach::Light,
    puzzle::course::{Answer, Choice, Evidence, Exercise, Problem},
    rules::{Code, Row, Rules},
};

use crate::{
    board::{Board, CodeList, NotesGrid, Peg, Pegs, Plate, Scored, SecretRow, board_class, lit},
    coach::{BothClues, ClassBar},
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
        (Problem::Score { secret, .. }, _) => {
            EitherOf5::A(view! { <Scoring rules secret row=rows[0] lights shows_clue /> })
        }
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
            let index = rows.len();
            let caption = move || guess.map(|guess| view! { <GuessRow index guess lights /> });
            EitherOf5::B(view! {
                <div class="boards fitted">
                    <Board rules rows is_complete=true lights caption />
                </div>
            })
        }
    }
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

//! One puzzle, from its first look to its solution.

use leptos::prelude::*;
use mastermind::{
    Rules,
    game::{CheckError, Game},
    links::Route,
    puzzle::{Grade, Order, Puzzle},
    round::Contradiction,
};
use rand::Rng;

use super::{
    choice_dialog::ChoiceDialog,
    ending::{Ending, PuzzleMenu, announce_end},
    use_maker,
    walkthrough::{SolutionCard, Walkthrough},
};
use crate::{
    board::{
        Board, BoardLayout, Boards, Controls, EntryButtons, GameNotes, Heading, Legend, Marking,
        NotesGrid, OpenRow, Palette, Recital, SecretRow, Side,
    },
    browser::rng,
    coach::{HintCard, Hints},
    state::{Address, DialogId, Dialogs, Entry, Messages, Saved, Viewport, t, text},
    ui::{Button, Card, Look, Toast, Wait},
};

#[component]
pub fn Solving(
    game: Saved<Game>,
    /// Takes up the next puzzle.
    on_made: Callback<Puzzle>,
    /// Whether that takes this one's place.
    #[prop(optional)]
    replaces: bool,
    #[prop(optional)] is_todays: bool,
) -> impl IntoView {
    let puzzle = StoredValue::new(game.read_untracked().attempt()?.puzzle.clone());
    let (rules, grade) = puzzle.with_value(|it| (it.rules(), it.grade()));
    let (messages, viewport) = (expect_context::<Messages>(), expect_context::<Viewport>());
    let (hints, walkthrough) = (Hints::new(game), Walkthrough::new(puzzle));

    let order = RwSignal::new(None);
    let making = use_maker(order, on_made);
    let on_start = Callback::new(move |(rules, grade)| {
        messages.announce(String::new());
        order.set(Some(Order { rules, grade, seed: rng().next_u64() }));
    });

    let broken = RwSignal::new(None::<Contradiction>);
    let entry = Entry::of_game(game, move || match game.update(Game::check) {
        Ok(_) => announce_end(messages, &game.read_untracked()),
        Err(error) => {
            if let CheckError::WrongAnswer(contradiction) = error {
                hints.close();
                broken.set(Some(contradiction));
            }
            messages.tell(text().sentence(&error));
        }
    });
    let lights =
        Memo::new(
            move |_| if walkthrough.is_open() { walkthrough.lights() } else { hints.lights() },
        );
    let cited = Memo::new(move |_| match broken.get() {
        Some(it)
            if entry.editor.read().code() == Ok(it.guess())
                && !hints.is_open()
                && !game.read().is_over() =>
        {
            vec![it.index()]
        }
        _ => lights.read().iter().map(|it| it.row).collect(),
    });
    let marking = Marking {
        marks: Memo::new(move |_| game.read().attempt().map(|it| it.marks).unwrap_or_default()),
        on_peg: Callback::new(move |(row, place)| game.update(|it| it.mark_peg(row, place))),
    };
    let open =
        OpenRow { entry, index: Signal::derive(move || game.read().open_row()), on_row: None };
    let secret = Memo::new(move |_| game.read().visible_secret(false));

    let cards = move || {
        view! {
            <HintCard hints />
            <SolutionCard walkthrough />
        }
    };
    let notes = move || {
        view! {
            <Show when=move || walkthrough.is_open() fallback=move || view! { <GameNotes game /> }>
                <NotesGrid rules notes=Signal::derive(move || walkthrough.notes()) />
            </Show>
        }
    };
    let controls = move || {
        view! {
            <Palette entry />
            <div class="actions">
                <Button label=t!("hint") on_press=move || hints.ask() />
                <EntryButtons entry submit=t!("check") />
            </div>
        }
    };
    Some(view! {
        <BoardLayout class="puzzle">
            <Heading slot>
                <PuzzleTitle rules grade is_todays />
            </Heading>
            <Boards slot>
                <Recital words=move || text().recital(puzzle.read_value().rows(), None) />
                <Board
                    rules
                    rows=puzzle.read_value().rows().to_vec()
                    is_complete=true
                    open
                    marking
                    cited
                    lights
                >
                    <SecretRow rules secret spoken=|code| t!("secret-spoken", code = code)>
                        ""
                    </SecretRow>
                </Board>
                <Show when=move || !viewport.is_wide()>
                    <div class="card" role="region" aria-label=t!("notes-title")>
                        {notes()}
                    </div>
                </Show>
            </Boards>
            <Controls slot>
                <Wait progress=making.progress label=t!("puzzle-making") />
                <div class="panels">
                    <Show when=move || !viewport.is_wide()>{cards()}</Show>
                </div>
                <Toast />
                <Show when=move || game.read().is_over() fallback=controls>
                    <Ending game puzzle walkthrough on_start />
                </Show>
            </Controls>
            <Side slot>
                {cards()} <Card title=t!("notes-title")>{notes()}</Card> <div class="card">
                    <Legend rules />
                </div>
            </Side>
        </BoardLayout>
        <div class="print-only">
            <Legend rules />
        </div>
        <PuzzleMenu game puzzle walkthrough />
        <ChoiceDialog rules grade warns=move || replaces && game.read().is_under_way() on_start />
    })
}

#[component]
fn PuzzleTitle(rules: Rules, grade: Grade, is_todays: bool) -> impl IntoView {
    let (address, dialogs) = (expect_context::<Address>(), expect_context::<Dialogs>());
    let (name, detail) = match is_todays {
        true => (t!("puzzle-of-the-day"), text().say(&grade)),
        false => (t!("puzzle-title", grade = grade.key()), text().puzzle_size(rules)),
    };
    view! {
        <div class="rules-line">
            <p>
                <span class="eyebrow">{name}</span>
                " "
                <span>{detail}</span>
            </p>
            <Show when=move || !is_todays>
                <Button
                    label=t!("puzzle-today")
                    look=Look::Link
                    on_press=move || address.go(&Route::PuzzleOfTheDay)
                />
            </Show>
            <Button
                label=t!("change")
                look=Look::Link
                on_press=move || dialogs.open(DialogId::Rules)
            />
        </div>
        <p class="goal">
            {t!("puzzle-goal")} " " <span class="muted">{t!("puzzle-marks-help")}</span>
        </p>
    }
}

//! One puzzle, from its first look to its solution.

use mastermind::{
    game::{Attempt, Kind, Playable},
    links::Route,
    practice::Rung,
    puzzle::{Order, Puzzle},
    storage::lookups,
};
use rand::Rng;

use super::{
    choice_dialog::ChoiceDialog,
    ending::{Ending, PuzzleMenu, announce_end},
    use_maker,
    walkthrough::{SolutionCard, Walkthrough},
    worksheet::{Place, PlaceLine, WorksheetButton},
};
use crate::{
    board::{BoardLayout, Boards, Controls, Heading, Legend, NameLine, NotesGrid, Recital, Side},
    browser::rng,
    coach::CoachCard,
    game::{TableBoard, TableControls, TableNotes},
    prelude::*,
    state::{Address, DialogId, Dialogs, Messages, Saved, Saves, Table, Viewport, t, text},
    ui::{Button, Card, Look, Offer, Wait},
};

#[component]
pub fn Solving(
    game: Saved<Attempt>,
    puzzle: Puzzle,
    /// Takes up the next puzzle.
    on_made: Callback<Puzzle>,
    /// Whether that takes this one's place.
    #[prop(optional)]
    replaces: bool,
    #[prop(optional)] is_todays: bool,
    /// If it is one of a worksheet.
    #[prop(optional_no_strip)]
    place: Option<Place>,
) -> impl IntoView {
    let (rules, rung, puzzle) = (puzzle.rules(), Rung::of(&puzzle), StoredValue::new(puzzle));
    let (messages, viewport) = (expect_context::<Messages>(), expect_context::<Viewport>());
    let (table, walkthrough) =
        (Table::new(game.into(), false, announce_end), Walkthrough::new(puzzle));

    let order = RwSignal::new(None);
    let making = use_maker(order, on_made);
    let on_start = Callback::new(move |Rung { rules, grade }| {
        messages.announce(String::new());
        order.set(Some(Order { rules, grade, seed: rng().next_u64() }));
    });

    let lights = move || walkthrough.is_open().then(|| walkthrough.lights());
    let solution = move || view! { <SolutionCard walkthrough /> };
    let notes = move || {
        view! {
            <Show
                when=move || walkthrough.is_open()
                fallback=move || view! { <TableNotes table /> }
            >
                <NotesGrid rules notes=Signal::derive(move || walkthrough.notes()) />
            </Show>
        }
    };
    view! {
        <BoardLayout class="puzzle">
            <Heading slot>
                <ShowLet
                    some=move || place
                    fallback=move || view! { <PuzzleLine rung is_todays /> }
                    let(place)
                >
                    <PlaceLine place />
                </ShowLet>
                <Goal rung />
                // It stays once the player begins, so that the rows do not move.
                <Show when=place.is_none() && !game.read_untracked().is_under_way()>
                    <UnfinishedPuzzle />
                </Show>
            </Heading>
            <Boards slot>
                <Recital words=move || text().recital(&table.rows.read(), None) />
                <TableBoard table is_complete=true lights=Signal::derive(lights)>
                    ""
                </TableBoard>
                <Show when=move || walkthrough.is_open() && !viewport.is_wide()>
                    <div class="card" role="region" aria-label=t!("notes-title")>
                        {notes()}
                    </div>
                </Show>
            </Boards>
            <Controls slot>
                <Wait progress=making.progress label=t!("puzzle-making") />
                <TableControls table folds_notes=move || !viewport.is_wide() panel=solution>
                    <Ending table puzzle walkthrough on_start place />
                </TableControls>
            </Controls>
            <Side slot>
                <CoachCard table />
                {solution()}
                <Card title=t!("notes-title")>{notes()}</Card>
                <Show when=place.is_none()>
                    <WorksheetButton />
                </Show>
            </Side>
        </BoardLayout>
        <PuzzleMenu table puzzle walkthrough />
        <ChoiceDialog rung warns=move || replaces && game.read().is_under_way() on_start />
    }
}

#[component]
fn PuzzleLine(rung: Rung, is_todays: bool) -> impl IntoView {
    let Rung { rules, grade } = rung;
    let (address, dialogs) = (expect_context::<Address>(), expect_context::<Dialogs>());
    let (name, detail) = match is_todays {
        true => (t!("puzzle-of-the-day"), text().say(&grade)),
        false => (t!("puzzle-title", grade = grade.key()), text().puzzle_size(rules)),
    };
    view! {
        <NameLine name detail>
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
        </NameLine>
    }
}

#[component]
fn Goal(rung: Rung) -> impl IntoView {
    let rules = rung.rules;
    view! {
        <div class="goal">
            <p class="lead">
                {t!("puzzle-goal")} " " <span class="muted">{text().say(&rung.level())}</span>
            </p>
            <p>{text().puzzle_rules(rules)}</p>
            <div class="legends">
                <Legend rules />
            </div>
            <p class="muted">{t!("notes-marking")}</p>
        </div>
    }
}

/// Leads to the latest puzzle that had been left half solved when this one was opened.
#[component]
fn UnfinishedPuzzle() -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let unfinished = |store: &_| lookups::unfinished(store, |kind| kind == Attempt::KEY);
    let latest = untrack(|| saves.read(unfinished)).into_iter().next()?;
    Some(view! {
        <Offer
            text=t!("puzzle-unfinished", date = latest.game.day())
            action=t!("puzzle-finish")
            on_press=move || address.go(&latest.route)
        />
    })
}

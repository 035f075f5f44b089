//! Puzzles: rows that one code fits. They are endless, the day's, or from a link or a worksheet.

mod choice_dialog;
mod ending;
mod solving;
mod walkthrough;
mod worksheet;

use leptos::either::Either;
use mastermind::{
    game::{Attempt, Playable},
    links::{Route, WorksheetPage},
    puzzle::{Grade, Order, Puzzle},
    storage::{changes, lookups, slots},
};
use rand::Rng;

use super::broken_link::BrokenLink;
use crate::{
    browser::{
        clock::{now, use_today},
        rng,
    },
    prelude::*,
    state::{Address, Consultation, Messages, Saved, Saves, lasting, t, text},
    ui::{Loaded, Menu, Wait, loaded},
};
use solving::Solving;
use worksheet::{Place, WorksheetScreen};
pub use worksheet::{WorksheetButton, WorksheetDialog};

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(learn, fallible))]
pub fn endless_screen() -> Loaded {
    loaded(PuzzlesScreen)
}

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(learn, fallible))]
pub fn todays_screen() -> Loaded {
    loaded(PuzzleOfTheDayScreen)
}

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(learn, fallible))]
pub fn link_screen(token: String) -> Loaded {
    loaded(move || view! { <PuzzleLinkScreen token=token.clone() /> })
}

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(learn, fallible))]
pub fn worksheet_screen(token: String, page: WorksheetPage) -> Loaded {
    loaded(move || view! { <WorksheetScreen token=token.clone() page /> })
}

/// The player's own puzzle, which the next one replaces.
#[component]
fn PuzzlesScreen() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let link = expect_context::<Address>().link().get_untracked();
    let size = saves.write(|store| changes::follow_play(store, &link));
    let stored = saves.watch(slots::puzzle());
    let on_made = Callback::new(move |puzzle| {
        saves.write(|store| changes::replace_puzzle(store, puzzle, now()));
    });
    let first = move || Order { rules: size.rules(), grade: Grade::Easy, seed: rng().next_u64() };
    let screen = move |puzzle: Option<Puzzle>| match puzzle {
        Some(puzzle) => {
            let unplayed = Attempt::new(puzzle.clone(), now());
            let game = Saved::open(slots::puzzle(), move || unplayed.clone());
            Either::Left(view! { <Solving game puzzle on_made replaces=true /> })
        }
        None => Either::Right(view! { <Making order=first() on_made /> }),
    };
    view! { <Afresh key=move || Some(stored.read().as_ref()?.puzzle().clone()) children=screen /> }
}

/// At midnight a puzzle that is under way stays on screen, under its own link.
#[component]
fn PuzzleOfTheDayScreen() -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let (today, made) = (use_today(), lasting(|| None::<Puzzle>));
    let on_midnight = move |_: &_, _: Option<&_>, _| {
        let is_under_way = |puzzle: &Puzzle| {
            let attempt = saves.read(|store| lookups::puzzle_attempt(store, puzzle));
            attempt.is_some_and(|it| it.is_under_way())
        };
        match made.get().filter(is_under_way) {
            Some(puzzle) => address.redirect(&puzzle.route()),
            None => made.set(None),
        }
    };
    Effect::watch(move || today.get(), on_midnight, false);
    let on_made = Callback::new(move |puzzle| made.set(Some(puzzle)));
    let making = move || view! { <Making order=Order::of_day(now().day()) on_made /> };
    view! {
        <ShowLet some=made fallback=making let(puzzle)>
            <Linked puzzle is_todays=true />
        </ShowLet>
    }
}

#[component]
fn PuzzleLinkScreen(token: String) -> impl IntoView {
    match Puzzle::from_token(&token) {
        Ok(puzzle) => Either::Left(view! { <Linked puzzle /> }),
        Err(error) => Either::Right(view! { <BrokenLink cause=text().say(&error) /> }),
    }
}

/// A puzzle at an address of its own. The next one is the player's own, under Puzzles.
#[component]
fn Linked(
    puzzle: Puzzle,
    #[prop(optional)] is_todays: bool,
    #[prop(optional)] place: Option<Place>,
) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let puzzle = StoredValue::new(puzzle);
    let on_made = Callback::new(move |next| {
        saves.write(|store| changes::take_up_puzzle(store, next, now()));
        address.go(&Route::Puzzles);
    });
    let board = move |slot| {
        let game = Saved::open(slot, move || Attempt::new(puzzle.get_value(), now()));
        view! { <Solving game puzzle=puzzle.get_value() on_made is_todays place /> }
    };
    let slot = move || saves.read(|store| lookups::puzzle_slot(store, &puzzle.read_value()));
    view! { <Afresh key=slot children=board /> }
}

/// The wait for a screen's first puzzle.
#[component]
fn Making(order: Order, on_made: Callback<Puzzle>) -> impl IntoView {
    let making = use_maker(RwSignal::new(Some(order)), on_made);
    view! {
        <div class="page">
            <Wait progress=making.progress label=t!("puzzle-making") />
        </div>
        <Menu />
    }
}

/// Has the worker make each puzzle that is ordered.
fn use_maker(order: RwSignal<Option<Order>>, on_made: Callback<Puzzle>) -> Consultation<Order> {
    let (messages, making) = (expect_context::<Messages>(), Consultation::new(move || order.get()));
    making.on_answer(move |_, made| {
        order.set(None);
        match made {
            Ok(puzzle) => on_made.run(puzzle),
            Err(error) => _ = messages.notify(text().sentence(&error)),
        }
    });
    making
}

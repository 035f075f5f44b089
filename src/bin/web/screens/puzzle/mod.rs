//! Puzzles: rows that one code fits. They are endless, or the day's, or come in a link.

mod choice_dialog;
mod ending;
mod marked_row;
mod solving;
mod walkthrough;

use leptos::either::Either;
use mastermind::{
    game::Attempt,
    puzzle::{Grade, Order, Puzzle, Size},
    storage::slots,
};
use rand::Rng;
use wasm_split_helpers::wasm_split;

use super::broken_link::BrokenLink;
use crate::{
    browser::{clock::now, rng},
    prelude::*,
    state::{Address, Consultation, Messages, Saved, Saves, t, text},
    ui::{Loaded, Menu, Wait, loaded},
};
use solving::Solving;

#[wasm_split(learn, fallible)]
pub fn endless_screen() -> Loaded {
    loaded(PuzzlesScreen)
}

#[wasm_split(learn, fallible)]
pub fn todays_screen() -> Loaded {
    loaded(PuzzleOfTheDayScreen)
}

#[wasm_split(learn, fallible)]
pub fn link_screen(token: String) -> Loaded {
    loaded(move || view! { <PuzzleLinkScreen token=token.clone() /> })
}

/// The player's own puzzle, which the next one replaces.
#[component]
fn PuzzlesScreen() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let stored = saves.watch(slots::puzzle());
    let on_made = Callback::new(move |puzzle| {
        saves.write(|store| {
            store.claim(&slots::puzzle());
            store.put(&slots::puzzle(), &Attempt::new(puzzle, now()));
        });
    });
    let first =
        || Order { rules: Size::Classic.rules(), grade: Grade::Easy, seed: rng().next_u64() };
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

#[component]
fn PuzzleOfTheDayScreen() -> impl IntoView {
    let (order, made) = (Order::of_day(now().day()), RwSignal::new(None));
    let on_made = Callback::new(move |puzzle| made.set(Some(puzzle)));
    view! {
        <ShowLet some=made fallback=move || view! { <Making order on_made /> } let(puzzle)>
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

/// A puzzle with a slot of its own. The next one gets a link of its own too, so none is lost.
#[component]
fn Linked(puzzle: Puzzle, #[prop(optional)] is_todays: bool) -> impl IntoView {
    let (address, unplayed) = (expect_context::<Address>(), Attempt::new(puzzle.clone(), now()));
    let game = Saved::open(slots::linked_puzzle(&puzzle), move || unplayed.clone());
    let on_made = Callback::new(move |next: Puzzle| address.go(&next.route()));
    view! { <Solving game puzzle on_made is_todays /> }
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

//! Puzzles: rows that one code fits. They are endless, or the day's, or come in a link.

mod choice_dialog;
mod ending;
mod solving;
mod walkthrough;

use leptos::{either::Either, prelude::*};
use mastermind::{
    game::{Game, GameId},
    puzzle::{Grade, Order, Puzzle, Size},
    storage::slots,
};
use rand::Rng;

use super::broken_link::BrokenLink;
use crate::{
    browser::{clock::now, rng},
    state::{Address, Consultation, Messages, Saved, Saves, t, text},
    ui::{Menu, Wait},
};
use solving::Solving;

/// The player's own puzzle, which the next one replaces.
#[component]
pub fn PuzzlesScreen() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let stored = Memo::new(move |_| {
        saves.track();
        saves.with(|store| store.load::<Game>(slots::PUZZLE)?.attempt().map(|it| it.puzzle.clone()))
    });
    let on_made = Callback::new(move |puzzle| {
        saves.with(|store| store.save(slots::PUZZLE, &Game::of_puzzle(puzzle, now())));
        saves.announce_change();
    });
    let first =
        || Order { rules: Size::Classic.rules(), grade: Grade::Easy, seed: rng().next_u64() };
    let solving = move |puzzle: Puzzle| {
        let game =
            Saved::open(slots::PUZZLE.to_owned(), move || Game::of_puzzle(puzzle.clone(), now()));
        view! {
            <For each=move || [game.read().id()] key=GameId::clone let(_)>
                <Solving game on_made replaces=true />
            </For>
        }
    };
    let has_one = Memo::new(move |_| stored.read().is_some());
    view! {
        <Show
            when=move || has_one.get()
            fallback=move || view! { <Making order=first() on_made /> }
        >
            {stored.get_untracked().map(solving)}
        </Show>
    }
}

#[component]
pub fn PuzzleOfTheDayScreen() -> impl IntoView {
    let (order, made) = (Order::of_day(now().day()), RwSignal::new(None));
    let on_made = Callback::new(move |puzzle| made.set(Some(puzzle)));
    view! {
        <ShowLet some=made fallback=move || view! { <Making order on_made /> } let(puzzle)>
            <Linked puzzle is_todays=true />
        </ShowLet>
    }
}

#[component]
pub fn PuzzleLinkScreen(token: String) -> impl IntoView {
    match Puzzle::from_token(&token) {
        Ok(puzzle) => Either::Left(view! { <Linked puzzle /> }),
        Err(error) => Either::Right(view! { <BrokenLink cause=text().say(&error) /> }),
    }
}

/// A puzzle with a slot of its own. The next one gets a link of its own too, so none is lost.
#[component]
fn Linked(puzzle: Puzzle, #[prop(optional)] is_todays: bool) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let game = Saved::open(slots::puzzle(&puzzle), move || {
        saves.with(|store| store.linked_puzzle(puzzle.clone(), now()))
    });
    let on_made = Callback::new(move |next: Puzzle| address.go(&next.route()));
    view! { <Solving game on_made is_todays /> }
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
            Err(error) => messages.notify(text().sentence(&error)),
        }
    });
    making
}

use mastermind::{game::Playable, links::Route, puzzle::Order, storage::lookups};

use crate::{
    board::Scored,
    browser::clock::use_today,
    prelude::*,
    state::{Consultation, Saves, t, text},
    ui::Card,
};

/// The way to the puzzle of the day, with its first row and how it stands.
#[component]
pub fn PuzzleCard() -> impl IntoView {
    let (saves, today) = (expect_context::<Saves>(), use_today());
    let order = move || Order::of_day(today.get());
    let made = Consultation::new(move || Some(order()));
    let puzzle = Memo::new(move |_| made.answer()?.ok());
    let state = move || {
        let attempt = |it| saves.read(|store| lookups::puzzle_attempt(store, &it));
        let headline = puzzle.get().and_then(attempt).and_then(|it| it.headline());
        text().labels(
            [text().say(&order().grade)].into_iter().chain(headline.map(|it| text().say(&it))),
        )
    };
    view! {
        <Card title=t!("puzzle-of-the-day")>
            <a class="todays-puzzle" href=Route::PuzzleOfTheDay.to_string()>
                <span class="spoken">{t!("puzzle-of-the-day")}</span>
                <span class="scored">
                    <ShowLet some=move || Some(puzzle.get()?.rows()[0]) let(row)>
                        <Scored row />
                    </ShowLet>
                </span>
                " "
                <span>{state}</span>
            </a>
        </Card>
    }
}

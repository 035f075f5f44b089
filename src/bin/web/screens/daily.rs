//! Daily: one Classic code for each date.

use std::time::Duration;

use leptos::prelude::*;
use mastermind::internal::{DAILY_SLOT, Game, Kind, RowEditor, Streaks, count};

use super::game_view::GameView;
use crate::{
    app::use_app,
    browser::{minutes_until_midnight, now, storage},
    components::{button, title},
    route::Route,
    slot::Slot,
    views::{effect, keyed, memo},
};

#[component]
pub fn DailyScreen() -> impl IntoView {
    let app = use_app();
    let current = || storage::with(|store| store.daily_game(now()));
    let game = Slot::open(DAILY_SLOT.to_owned(), &current);
    let turn_page = move || {
        let mut next = current();
        game.update(|game| {
            if game.rows().is_empty() && next.editor == RowEditor::new(next.rules()) {
                next.editor = game.editor;
            }
            *game = next;
        });
    };
    turn_page();

    let ticks = RwSignal::new(0_usize);
    if let Ok(clock) = set_interval_with_handle(move || *ticks.write() += 1, Duration::from_secs(1))
    {
        on_cleanup(move || clock.clear());
    }
    let is_stale = memo(move || {
        ticks.track();
        game.read().began().day() != now().day()
    });
    // At midnight a game that has no guess yet gives way. Any other stays until it is left.
    effect(move || {
        if is_stale.get() && game.peek().rows().is_empty() && !game.peek().is_over() {
            turn_page();
        }
    });

    let (is_over, today) = (
        memo(move || game.read().is_over()),
        memo(move || {
            ticks.track();
            now().day()
        }),
    );
    let streak = memo(move || {
        // The history is no signal, but only these two can change what it says.
        let _ = (is_over.get(), today.get());
        let games = storage::with(|store| store.history(Kind::Daily.key()));
        Streaks::of_days(&games.iter().collect::<Vec<&Game>>(), now()).current
    });
    let detail = memo(move || {
        ticks.track();
        let minutes = minutes_until_midnight();
        let next = match is_stale.get() {
            true => "Today's code is waiting".to_owned(),
            false => format!("Next code in {} h {} min", minutes / 60, minutes % 60),
        };
        format!("Streak: {} · {next}", count(streak.get(), "day"))
    });
    let onward = move |is_stale| match is_stale {
        true => button("Play today's", "primary", turn_page),
        false => button("Play more", "primary", move || app.go(&Route::Play)),
    };
    keyed(
        move || game.read().id(),
        move |_| {
            let heading = Callback::new(move |()| {
                keyed(
                    move || detail.get(),
                    move |detail| title(format!("Daily {}", game.peek().began().day()), detail),
                )
            });
            view! {
                <GameView game heading>
                    {keyed(move || is_stale.get(), onward)}
                </GameView>
            }
        },
    )
}

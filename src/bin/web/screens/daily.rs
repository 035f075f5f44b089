//! Daily: one Classic code for each date.

use leptos::prelude::*;
use mastermind::{
    game::{GameId, Mode, Streaks},
    links::Route,
    storage::slots,
};

use crate::{
    browser::clock::{minutes_until_midnight, now, use_now},
    game::GameView,
    state::{Address, Saved, Saves, t, text},
    ui::{Button, Look, Title},
};

#[component]
pub fn DailyScreen() -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let current = move || saves.with(|store| store.daily_game(now()));
    let game = Saved::open(slots::DAILY.to_owned(), current);
    let turn_page = move || game.set(current());
    turn_page();

    let clock = use_now();
    Effect::new(move || {
        if game.read().gives_way(clock.get()) {
            turn_page();
        }
    });
    let is_old = Memo::new(move |_| game.read().is_from_another_day(clock.get()));
    // The history is no signal, but only these two can change what it says.
    let occasion = Memo::new(move |_| (game.read().is_over(), clock.get().day()));
    let streak = Memo::new(move |_| {
        let _ = occasion.get();
        Streaks::of_days(&saves.with(|store| store.history(Some(Mode::Daily))), now()).current
    });
    let detail = Memo::new(move |_| {
        let minutes = minutes_until_midnight(clock.get());
        let next = match is_old.get() {
            true => t!("daily-waiting"),
            false => t!("daily-next", hours = minutes / 60, minutes = minutes % 60),
        };
        text().labels([t!("daily-streak", days = streak.get()), next])
    });

    let heading = move || {
        view! { <Title heading=t!("daily-title", date = game.read_untracked().began().day()) detail /> }
    };
    let play_more = move || {
        view! {
            <Button
                label=t!("play-more")
                look=Look::Primary
                on_press=move || address.go(&Route::Play)
            />
        }
    };
    view! {
        <For each=move || [game.read().id()] key=GameId::clone let(_)>
            <GameView game heading>
                <Show when=move || is_old.get() fallback=play_more>
                    <Button label=t!("daily-play-today") look=Look::Primary on_press=turn_page />
                </Show>
            </GameView>
        </For>
    }
}

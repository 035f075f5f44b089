//! Daily: one Classic code for each date.

mod calendar;
mod result_card;

use std::cmp::Ordering;

use chrono::NaiveDate;
use leptos::{either::EitherOf3, prelude::*};
use mastermind::{
    game::{Game, GameId, Mode, Score, Streaks},
    links::Route,
    storage::{Store, slots},
};

use crate::{
    browser::clock::{minutes_until_midnight, now, use_now},
    game::{GameView, Scores, score_to_beat},
    state::{Address, DialogId, Dialogs, Saved, Saves, t, text},
    ui::{Button, Glyph, IconButton, Look, Menu, Notice, Title},
};
use calendar::CalendarDialog;
use result_card::ResultCard;

/// `to_beat` is the score of a friend who sent the date.
#[component]
pub fn DailyScreen(day: NaiveDate, to_beat: Option<Score>) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    match day.cmp(&now().day()) {
        Ordering::Equal => EitherOf3::A(view! { <Today day to_beat /> }),
        Ordering::Less => {
            let find = move || saves.with(|store| store.past_daily_game(day, now()));
            // Looking for it may move it into its slot.
            find();
            let game = Saved::open(slots::past_daily(day), find);
            let on_today = Callback::new(move |()| address.go(&Route::Daily));
            EitherOf3::B(view! { <DailyGame game to_beat on_today /> })
        }
        Ordering::Greater => EitherOf3::C(view! {
            <div class="page">
                <p class="card" role="alert">
                    {t!("daily-future", date = day)}
                </p>
                <Button
                    label=t!("daily-play-today")
                    look=Look::Primary
                    on_press=move || address.go(&Route::Daily)
                />
            </div>
            <Menu />
        }),
    }
}

/// A game that is begun stays on screen past midnight.
#[component]
fn Today(day: NaiveDate, to_beat: Option<Score>) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let current = move || saves.with(|store| store.daily_game(now()));
    current();
    let game = Saved::open(slots::DAILY.to_owned(), current);
    let on_today = Callback::new(move |()| game.set(current()));
    let clock = use_now();
    Effect::new(move || {
        if game.read().gives_way(clock.get()) {
            on_today.run(());
        }
    });
    view! {
        <For each=move || [game.read().id()] key=GameId::clone let(id)>
            <DailyGame game to_beat=to_beat.filter(|_| id == GameId::Daily(day)) on_today />
        </For>
    }
}

#[component]
fn DailyGame(game: Saved<Game>, to_beat: Option<Score>, on_today: Callback<()>) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let (dialogs, clock, day) =
        (expect_context::<Dialogs>(), use_now(), game.read_untracked().day());
    let is_old = Memo::new(move |_| day != clock.get().day());
    // The history is no signal, but only these two can change what it says.
    let occasion = Memo::new(move |_| (game.read().is_over(), clock.get().day()));
    let streak = Memo::new(move |_| {
        let _ = occasion.get();
        Streaks::of_days(&saves.with(|store| store.history(Some(Mode::Daily))), now()).current
    });
    let standing = Memo::new(move |_| {
        let minutes = minutes_until_midnight(clock.get());
        let next = match is_old.get() {
            true => t!("daily-waiting"),
            false => t!("daily-next", hours = minutes / 60, minutes = minutes % 60),
        };
        text().labels([t!("daily-streak", days = streak.get()), next])
    });
    let detail = move || match to_beat {
        _ if game.read().is_over() => String::new(),
        Some(score) => score_to_beat(score),
        None if game.read().is_late() => t!("daily-past"),
        None => standing.get(),
    };
    let unfinished =
        saves.with(Store::unfinished_dailies).iter().map(Game::day).rfind(|&it| it < day);

    let heading = move || {
        view! {
            <div class="daily-head">
                <Title heading=t!("daily-title", date = day) detail />
                <IconButton
                    label=t!("calendar")
                    glyph=Glyph::Calendar
                    on_press=move || dialogs.open(DialogId::Calendar)
                />
            </div>
            <Show when=move || is_old.get() && !game.read().is_over() && !game.read().is_late()>
                <Button label=t!("daily-play-today") look=Look::Link on_press=on_today />
            </Show>
            <ShowLet
                some=move || unfinished.filter(|_| !is_old.get() && !game.read().is_under_way())
                let(date)
            >
                <Notice text=t!("daily-unfinished", date = date)>
                    <Button
                        label=t!("daily-finish")
                        look=Look::Link
                        on_press=move || address.go(&Route::DailyOf(date, None))
                    />
                </Notice>
            </ShowLet>
        }
    };
    let results = move || {
        let own = Some(Score::of(&game.read_untracked()));
        view! {
            {to_beat.map(|theirs| view! { <Scores own theirs /> })}
            <ResultCard game=game.get_untracked() standing />
        }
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
        <GameView game heading results>
            <Show when=move || is_old.get() fallback=play_more>
                <Button label=t!("daily-play-today") look=Look::Primary on_press=on_today />
            </Show>
        </GameView>
        <CalendarDialog day />
    }
}

//! Daily: one Classic code for each date.

mod calendar;
mod result_card;

use std::cmp::Ordering;

use chrono::NaiveDate;
use leptos::either::EitherOf3;
use mastermind::{
    game::{Cracking, Daily, Playable, Score, Streaks},
    links::Route,
    storage::{changes, lookups, slots},
};
use wasm_split_helpers::wasm_split;

use crate::{
    browser::{
        clock::{minutes_until_midnight, now, use_now},
        location,
    },
    game::{GameView, Scores, ShareButtons, score_to_beat, use_table},
    prelude::*,
    state::{Address, DialogId, Dialogs, Saved, Saves, t, text},
    ui::{Button, Glyph, IconButton, Loaded, Look, Menu, Notice, Title, loaded},
};
use calendar::CalendarDialog;
use result_card::ResultCard;

#[wasm_split(games, fallible)]
pub fn screen(day: NaiveDate, to_beat: Option<Score>) -> Loaded {
    loaded(move || view! { <DailyScreen day to_beat /> })
}

/// `to_beat` is the score of a friend who sent the date.
#[component]
fn DailyScreen(day: NaiveDate, to_beat: Option<Score>) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    match day.cmp(&now().day()) {
        Ordering::Equal => EitherOf3::A(view! { <Today day to_beat /> }),
        Ordering::Less => {
            // Its game may still be the one on show.
            saves.write(|store| changes::turn_to_today(store, now()));
            let game = Saved::open(slots::past_daily(day), move || Daily::new(day, now()));
            let on_today = Callback::new(move |()| address.go(&Route::Daily));
            EitherOf3::B(view! { <DailyGame game day to_beat on_today /> })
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
    let turn = move || saves.write(|store| changes::turn_to_today(store, now()));
    turn();
    let game = Saved::open(slots::daily(), || Daily::new(now().day(), now()));
    let clock = use_now();
    Effect::new(move || {
        if game.read().gives_way(clock.get()) {
            turn();
        }
    });
    view! {
        <Afresh key=move || game.read().day() let(shown)>
            <DailyGame game day=shown to_beat=to_beat.filter(|_| shown == day) on_today=turn />
        </Afresh>
    }
}

#[component]
fn DailyGame(
    game: Saved<Daily>,
    day: NaiveDate,
    to_beat: Option<Score>,
    #[prop(into)] on_today: Callback<()>,
) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let (dialogs, clock) = (expect_context::<Dialogs>(), use_now());
    let is_old = Memo::new(move |_| day != clock.get().day());
    let finished = saves.watch_all(&slots::DAILY_RECORDS, |store| store.all(&slots::DAILY_RECORDS));
    let streak = Memo::new(move |_| Streaks::of_days(&finished.read(), clock.get()).current);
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
    let waiting = Memo::new(move |_| saves.read(lookups::unfinished_dailies));
    let unfinished = Memo::new(move |_| {
        let is_free = !is_old.get() && !game.read().is_under_way();
        waiting.read().iter().map(Daily::day).rfind(|&it| it < day && is_free)
    });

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
            <ShowLet some=unfinished let(date)>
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
    let played = Memo::new(move |_| game.read().solo().clone());
    let results = move || {
        let solo = played.get();
        view! {
            {to_beat.map(|theirs| view! { <Scores own=Some(solo.score()) theirs /> })}
            <ResultCard solo standing />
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
        <GameView table=use_table(game, false) heading results>
            <ShareButtons game dare=|game| text().shared_daily(game, &location::site()) />
            <Show when=move || is_old.get() fallback=play_more>
                <Button label=t!("daily-play-today") look=Look::Primary on_press=on_today />
            </Show>
        </GameView>
        <CalendarDialog day />
    }
}

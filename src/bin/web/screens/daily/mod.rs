//! Daily: one Classic code for each date.

mod calendar;
mod result_card;

use chrono::NaiveDate;
use mastermind::{
    game::{Claim, Cracking, Daily, Playable, Streaks},
    links::Route,
    storage::{changes, lookups, slots},
};

use crate::{
    browser::{
        clock::{minutes_until_midnight, now, use_now, use_today},
        location,
    },
    game::{GameView, Scores, ShareButtons, score_to_beat, use_table},
    prelude::*,
    state::{Address, DialogId, Dialogs, Saved, Saves, t, text},
    ui::{Button, Glyph, IconButton, Loaded, Look, Menu, Notice, Title, loaded},
};
use calendar::CalendarDialog;
use result_card::ResultCard;

/// `date` is that of the address, if it has one, with the score of whoever sent it.
#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(games, fallible))]
pub fn screen(date: Option<NaiveDate>, claim: Option<Claim>) -> Loaded {
    loaded(move || view! { <DailyScreen date claim /> })
}

#[component]
fn DailyScreen(date: Option<NaiveDate>, claim: Option<Claim>) -> impl IntoView {
    let today = use_today();
    view! {
        <ShowLet
            some=Memo::new(move |_| date.filter(|&it| it > today.get()))
            fallback=move || untrack(|| view! { <Dated day=date.unwrap_or(today.get()) claim /> })
            let(day)
        >
            <NotOutYet day />
        </ShowLet>
    }
}

#[component]
fn NotOutYet(day: NaiveDate) -> impl IntoView {
    let address = expect_context::<Address>();
    view! {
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
    }
}

/// The game of today or a past date. One that is begun stays on screen past midnight.
#[component]
fn Dated(day: NaiveDate, claim: Option<Claim>) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let turn = move || saves.write(|store| changes::turn_to_today(store, now()));
    turn();
    let (is_today, clock) = (day == now().day(), use_now());
    let game = match is_today {
        true => Saved::open(slots::daily(), || Daily::new(now().day(), now())),
        false => Saved::open(slots::past_daily(day), move || Daily::new(day, now())),
    };
    claim.into_iter().for_each(|claim| game.update(|it| it.hear(claim)));
    let shown = Memo::new(move |_| game.read().day());
    Effect::new(move || {
        if is_today && game.read().gives_way(clock.get()) {
            turn();
        }
        // An address with a date must not outlast that date's game.
        if shown.get() != day && address.route().get() != Route::Daily {
            address.redirect(&Route::Daily);
        }
    });
    let on_today = move || if is_today { turn() } else { address.go(&Route::Daily) };
    view! {
        <Afresh key=move || shown.get() let(day)>
            <DailyGame game day claim on_today />
        </Afresh>
    }
}

#[component]
fn DailyGame(
    game: Saved<Daily>,
    day: NaiveDate,
    claim: Option<Claim>,
    #[prop(into)] on_today: Callback<()>,
) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let (dialogs, clock) = (expect_context::<Dialogs>(), use_now());
    let is_old = Memo::new(move |_| day != clock.get().day());
    let finished = saves.watch_all(&slots::DAILY_RECORDS, |store| store.all(&slots::DAILY_RECORDS));
    let waiting = Memo::new(move |_| saves.read(lookups::unfinished_past_dailies));
    let is_today_open = Memo::new(move |_| {
        let today = clock.get().day();
        is_old.get() && !finished.read().iter().any(|it| it.day() == today)
    });
    let streak = Memo::new(move |_| {
        let (finished, waiting) = (finished.read(), waiting.read());
        let own = saves.read(lookups::unfinished_own_daily);
        Streaks::of_days(finished.iter().chain(&*waiting).chain(&own), clock.get()).current
    });
    let own_streak = move || if is_old.get() { 0 } else { streak.get() };
    let standing = Memo::new(move |_| {
        let minutes = minutes_until_midnight(clock.get());
        let next = match is_today_open.get() {
            true => t!("daily-waiting"),
            false => t!("daily-next", hours = minutes / 60, minutes = minutes % 60),
        };
        text().labels([t!("daily-streak", days = streak.get()), next])
    });
    let detail = move || match game.read().to_beat() {
        _ if claim.is_some_and(|it| game.read().has_sent(it)) => t!("challenge-own"),
        _ if game.read().is_over() => String::new(),
        Some(claim) => score_to_beat(claim),
        None if game.read().is_late() => t!("daily-past"),
        None => standing.get(),
    };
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
            <Show when=move || {
                is_today_open.get() && game.with(|it| !it.is_over() && !it.is_late())
            }>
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
    let played = Memo::new(move |_| game.with(|it| (it.solo().clone(), it.to_beat())));
    let results = move || {
        let (solo, to_beat) = played.get();
        view! {
            {to_beat.map(|theirs| view! { <Scores own=Some(solo.score()) theirs=vec![theirs] /> })}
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
        <GameView table=use_table(game, false) heading results streak=own_streak>
            <ShareButtons game dare=|game| text().shared_daily(game, &location::site()) />
            <Show when=is_today_open fallback=play_more>
                <Button label=t!("daily-play-today") look=Look::Primary on_press=on_today />
            </Show>
        </GameView>
        <CalendarDialog day />
    }
}

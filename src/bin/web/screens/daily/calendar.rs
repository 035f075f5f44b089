use chrono::{Datelike, Months, NaiveDate, Weekday};
use mastermind::{game::DayMark, links::Route, storage::lookups};

use crate::{
    browser::{clock::use_today, dates},
    prelude::*,
    state::{DialogId, Dialogs, Saves, t, text},
    ui::{Button, Dialog},
};

const EXPLAINED: [DayMark; 5] =
    [DayMark::Won, DayMark::Lost, DayMark::Missed, DayMark::WonLate, DayMark::Unfinished];

/// It opens at the month of `day`.
#[component]
pub fn CalendarDialog(day: NaiveDate) -> impl IntoView {
    view! {
        <Dialog id=DialogId::Calendar title=t!("calendar")>
            <Calendar day />
        </Dialog>
    }
}

#[component]
fn Calendar(day: NaiveDate) -> impl IntoView {
    let (dialogs, today, shown) = (expect_context::<Dialogs>(), use_today(), RwSignal::new(day));
    let saves = expect_context::<Saves>();
    let games = Memo::new(move |_| saves.read(lookups::begun_dailies));
    let turn = move |step: fn(NaiveDate, Months) -> Option<NaiveDate>| {
        shown.update(|date| *date = step(*date, Months::new(1)).unwrap_or(*date).min(today.get()));
    };
    let cell = move |(date, mark): (NaiveDate, DayMark)| {
        let is_open = mark != DayMark::Future;
        view! {
            <a
                class=format!("day {} of-{}", mark.key(), date.weekday().number_from_monday())
                href=is_open.then(|| Route::DailyOf(date, None).to_string())
                aria-hidden=(!is_open).then_some("true")
                aria-current=(date == today.get()).then_some("date")
                on:click=move |_| {
                    if is_open {
                        dialogs.close()
                    }
                }
            >
                <span aria-hidden="true" data-day=date.day()></span>
                <span class="spoken">{t!("calendar-day", date = date, mark = mark.key())}</span>
            </a>
        }
    };
    let week = today.get_untracked().week(Weekday::Mon).first_day().iter_days().take(7);
    let weekdays = week.map(
        |day| view! { <span aria-hidden="true">{dates::weekday(text().language(), day)}</span> },
    );
    let key = |mark: DayMark| {
        view! {
            <span>
                <span class=format!("day {}", mark.key())></span>
                {t!("calendar-mark", mark = mark.key())}
            </span>
        }
    };
    view! {
        <div class="verdict">
            <Button
                label=t!("calendar-earlier")
                repeatable=true
                on_press=move || turn(NaiveDate::checked_sub_months)
            />
            <p class="lead" aria-live="polite">
                {move || dates::month(text().language(), shown.get())}
            </p>
            <Button
                label=t!("calendar-later")
                repeatable=true
                on_press=move || turn(NaiveDate::checked_add_months)
            />
        </div>
        <div class="calendar">
            {weekdays.collect_view()}
            {move || {
                DayMark::month(shown.get(), &games.read(), today.get())
                    .into_iter()
                    .map(cell)
                    .collect_view()
            }}
        </div>
        <p class="calendar-key muted" aria-hidden="true">
            {EXPLAINED.map(key)}
        </p>
        <p class="muted">{t!("calendar-help")}</p>
    }
}

use std::time::Duration;

use chrono::NaiveDate;
use js_sys::{Date, Promise};
use leptos::prelude::*;
use mastermind::game::Moment;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

pub fn now() -> Moment {
    let date = Date::new_0();
    Moment::new(date.get_time() as i64, -date.get_timezone_offset() as i16)
}

/// The time, each second for as long as the calling component lives.
pub fn use_now() -> ReadSignal<Moment> {
    let (moment, set_moment) = signal(now());
    if let Ok(ticks) =
        set_interval_with_handle(move || set_moment.set(now()), Duration::from_secs(1))
    {
        on_cleanup(move || ticks.clear());
    }
    moment
}

/// The date, which changes at midnight.
pub fn use_today() -> Memo<NaiveDate> {
    let clock = use_now();
    Memo::new(move |_| clock.get().day())
}

/// Lets the browser draw and take input, between two steps of a long job.
pub async fn pause(duration: Duration) {
    let timer = Promise::new(&mut |resume, _| {
        set_timeout(move || drop(resume.call0(&JsValue::NULL)), duration);
    });
    let _ = JsFuture::from(timer).await;
}

/// By the browser's own calendar, which knows of the days on which clocks change.
pub fn minutes_until_midnight(from: Moment) -> usize {
    let start = from.millis() as f64;
    let midnight = Date::new(&start.into());
    midnight.set_hours(24);
    midnight.set_minutes(0);
    (midnight.get_time() - start) as usize / 60_000
}

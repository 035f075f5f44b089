//! Dates as a language writes them, by the browser's own formatter. Each takes the language's tag.

use chrono::NaiveDate;
use js_sys::{Date, Object, Reflect};

pub fn date(language: &str, day: NaiveDate) -> String {
    format(language, day, &[("year", "numeric"), ("month", "short"), ("day", "numeric")])
}

pub fn month(language: &str, day: NaiveDate) -> String {
    format(language, day, &[("year", "numeric"), ("month", "long")])
}

pub fn weekday(language: &str, day: NaiveDate) -> String {
    format(language, day, &[("weekday", "short")])
}

fn format(language: &str, day: NaiveDate, parts: &[(&str, &str)]) -> String {
    let options = Object::new();
    // A date with no time is read as midnight in UTC, which is another day in many zones.
    for &(name, value) in parts.iter().chain(&[("timeZone", "UTC")]) {
        let _ = Reflect::set(&options, &name.into(), &value.into());
    }
    Date::new(&day.to_string().into()).to_locale_date_string(language, &options).into()
}

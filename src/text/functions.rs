//! The functions that messages can call. locales/en.ftl says what each is for.

use fluent_bundle::{FluentArgs, FluentValue};

use super::Catalog;
use crate::say;

type Function =
    Box<dyn for<'a> Fn(&[FluentValue<'a>], &FluentArgs) -> FluentValue<'a> + Send + Sync>;

/// The largest number that is written in letters.
const MOST_SPELLED: usize = 10;

pub fn of(catalog: &Catalog) -> [(&'static str, Function); 3] {
    let marks = NumberMarks {
        thousands: say!(catalog, "number-thousands"),
        point: say!(catalog, "number-point"),
    };
    let words: Vec<_> =
        (0..=MOST_SPELLED).map(|number| say!(catalog, "number-spelled", number = number)).collect();
    let spare_marks = marks.clone();
    [
        ("NUMBER", function(move |value| marks.write(value))),
        (
            "SPELL",
            function(move |value| {
                let FluentValue::Number(number) = value else { return None };
                words.get(number.value as usize).cloned().or_else(|| spare_marks.write(value))
            }),
        ),
        ("CAPITAL", function(capitalize)),
    ]
}

fn function(apply: impl Fn(&FluentValue) -> Option<String> + Send + Sync + 'static) -> Function {
    Box::new(move |values, _| {
        values.first().and_then(&apply).map_or(FluentValue::Error, FluentValue::from)
    })
}

fn capitalize(value: &FluentValue) -> Option<String> {
    let FluentValue::String(text) = value else { return None };
    let mut letters = text.chars();
    Some(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect())
}

#[derive(Clone)]
struct NumberMarks {
    thousands: String,
    point: String,
}

impl NumberMarks {
    fn write(&self, value: &FluentValue) -> Option<String> {
        let FluentValue::Number(number) = value else { return None };
        let decimals = number.options.minimum_fraction_digits.unwrap_or(0);
        let digits = format!("{:.decimals$}", number.value.abs());
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
        let groups: Vec<_> = whole.as_bytes().rchunks(3).rev().flat_map(str::from_utf8).collect();
        let sign = if number.value < 0.0 { "-" } else { "" };
        let point = if fraction.is_empty() { "" } else { &self.point };
        Some(format!("{sign}{}{point}{fraction}", groups.join(&self.thousands)))
    }
}

//! What can be handed to a message.

use fluent_bundle::{
    FluentValue,
    types::{FluentNumber, FluentNumberOptions},
};

use super::Catalog;
use crate::{
    game::upsets_a_line,
    rules::{Alphabet, ClueKind},
    say,
};

/// Something that can be put in words.
pub trait Say {
    fn say(&self, text: &Catalog) -> String;
}

/// Words, a number, or a key that chooses among a message's variants.
pub trait Argument {
    fn value(&self, text: &Catalog) -> FluentValue<'static>;
}

impl<T: Say> Argument for T {
    fn value(&self, text: &Catalog) -> FluentValue<'static> {
        self.say(text).into()
    }
}

impl<T: Say + ?Sized> Say for &T {
    fn say(&self, text: &Catalog) -> String {
        (**self).say(text)
    }
}

impl Say for str {
    fn say(&self, _: &Catalog) -> String {
        self.to_owned()
    }
}

impl Say for String {
    fn say(&self, _: &Catalog) -> String {
        self.clone()
    }
}

macro_rules! arguments {
    ($($kind:ty => $convert:expr,)*) => {$(
        impl Argument for $kind {
            fn value(&self, _: &Catalog) -> FluentValue<'static> {
                let convert: fn(Self) -> FluentValue<'static> = $convert;
                convert(*self)
            }
        }
    )*};
}

arguments! {
    usize => FluentValue::from,
    u8 => FluentValue::from,
    i32 => FluentValue::from,
    bool => |holds| if holds { "yes" } else { "no" }.into(),
    Alphabet => |alphabet| alphabet.key().into(),
    ClueKind => |kind| kind.key().into(),
    Hundredths => |number| Decimal(f64::from(number.0) / 100.0, 2).into(),
    Decimal => FluentValue::from,
}

/// A number in hundredths, which is written with two decimals.
#[derive(Clone, Copy)]
pub struct Hundredths(pub i32);

/// A number, and how many decimals to write.
#[derive(Clone, Copy)]
pub struct Decimal(pub f64, pub usize);

impl From<Decimal> for FluentValue<'static> {
    fn from(Decimal(number, decimals): Decimal) -> Self {
        let options =
            FluentNumberOptions { minimum_fraction_digits: Some(decimals), ..Default::default() };
        FluentNumber::new(number, options).into()
    }
}

/// A part of a whole. It is never rounded to 0% or 100%, which would be certainties.
pub struct Percent(pub usize, pub usize);

impl Say for Percent {
    fn say(&self, text: &Catalog) -> String {
        let [part, whole] = [self.0, self.1].map(|it| it as u64);
        match (part * 100 + whole / 2) / whole.max(1) {
            0 if part > 0 => say!(text, "percent-tiny"),
            100 if part < whole => say!(text, "percent-nearly-all"),
            percent => say!(text, "percent", percent = percent as usize),
        }
    }
}

/// A user's text, fenced in if it is written from the right, so that it cannot reorder the words
/// around it. Other text is left as it is, since some terminals show the fence.
pub(super) fn isolated(text: &str) -> String {
    let is_from_the_right = |c| {
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
    };
    if text.contains(is_from_the_right) {
        format!("\u{2068}{text}\u{2069}")
    } else {
        text.to_owned()
    }
}

/// A user's text, made safe to echo: short, and with no characters that control a terminal or the
/// order of a line.
pub struct Quoted<'a>(pub &'a str);

impl Say for Quoted<'_> {
    fn say(&self, text: &Catalog) -> String {
        const LONGEST: usize = 24;
        let inert = |c: char| if upsets_a_line(c) { '?' } else { c };
        let shown: String = self.0.chars().take(LONGEST).map(inert).collect();
        say!(text, "quoted", text = isolated(&shown), cut = self.0.chars().nth(LONGEST).is_some())
    }
}

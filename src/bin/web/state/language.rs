use std::sync::LazyLock;

use leptos::prelude::window;
use mastermind::{links::Link, text::Catalog};

use crate::browser::location;

/// The catalog of the link's language, or else of the first of the browser's that has one.
pub fn text() -> &'static Catalog {
    static CHOSEN: LazyLock<Option<Catalog>> = LazyLock::new(|| {
        let asked = Link::parse(&location::query()).0.language;
        let browsers = window().navigator().languages().into_iter().filter_map(|it| it.as_string());
        asked.into_iter().chain(browsers).find_map(|tag| Catalog::load(&tag))
    });
    CHOSEN.as_ref().unwrap_or_else(|| Catalog::english())
}

/// A message in the player's language: `t!("row-label", number = 3)`.
macro_rules! t {
    ($($message:tt)*) => {
        mastermind::say!($crate::state::text(), $($message)*)
    };
}
pub(crate) use t;

//! The catalog in use. Only English is part of the program; any other is fetched.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use mastermind::{
    game::Settings,
    links::Link,
    text::{Catalog, Language},
};

use crate::browser::files::fetch_catalog;

thread_local! {
    static CURRENT: Cell<Option<&'static Catalog>> = const { Cell::new(None) };
    /// Each is kept for good, so that a view can hold on to its words.
    static FETCHED: RefCell<Vec<&'static Catalog>> = const { RefCell::new(Vec::new()) };
}

pub fn text() -> &'static Catalog {
    CURRENT.get().unwrap_or_else(Catalog::english)
}

/// The link's language, or else the player's setting, or else the first of the browser's that has a
/// catalog.
pub fn wanted(link: &Link, settings: &Settings) -> Option<Language> {
    let browsers = window().navigator().languages().into_iter().filter_map(|it| it.as_string());
    let tags = [link.language.clone(), settings.language.clone()].into_iter().flatten();
    tags.chain(browsers).find_map(|tag| Language::find(&tag))
}

/// `None` if it could not be fetched.
pub async fn catalog_of(language: Option<Language>) -> Option<&'static Catalog> {
    let Some(language) = language.filter(|it| it.tag != Catalog::english().language()) else {
        return Some(Catalog::english());
    };
    if let Some(known) =
        FETCHED.with_borrow(|all| all.iter().copied().find(|it| it.language() == language.tag))
    {
        return Some(known);
    }
    let catalog = Catalog::parse(language, fetch_catalog(language.tag).await?)?;
    let catalog = &*Box::leak(Box::new(catalog.with_own_letters()));
    FETCHED.with_borrow_mut(|all| all.push(catalog));
    Some(catalog)
}

pub fn speak(catalog: &'static Catalog) {
    CURRENT.set(Some(catalog));
}

/// A message in the player's language: `t!("row-label", number = 3)`.
macro_rules! t {
    ($($message:tt)*) => {
        mastermind::say!($crate::state::text(), $($message)*)
    };
}
pub(crate) use t;

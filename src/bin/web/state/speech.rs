//! The catalog in use. Only English is part of the program; any other is fetched.

use mastermind::{
    rules::Markers,
    text::{Catalog, Language},
};

use crate::{
    browser::{dates, files::fetch_catalog},
    prelude::*,
};

/// The language that the page speaks.
#[derive(Clone, Copy)]
pub struct Speech {
    catalog: StoredValue<&'static Catalog>,
    /// Counts the changes of catalog.
    edition: RwSignal<usize>,
    /// Each is kept for good, so that a view can hold on to its words.
    known: StoredValue<Vec<&'static Catalog>>,
}

impl Speech {
    pub fn english() -> Self {
        let english = lasting_copy(Catalog::english().clone());
        let (catalog, known) = (StoredValue::new(english), StoredValue::new(vec![english]));
        Self { catalog, edition: RwSignal::new(0), known }
    }

    /// The key for drawing the page afresh.
    pub fn editions(self) -> ReadSignal<usize> {
        self.edition.read_only()
    }

    pub fn edition(self) -> usize {
        self.edition.get_untracked()
    }

    pub fn speak(self, catalog: &Catalog, markers: Markers) {
        let is_it = |it: &&Catalog| (it.language(), it.markers()) == (catalog.language(), markers);
        if !is_it(&self.catalog.get_value()) {
            let known = self.known.get_value().into_iter().find(is_it);
            self.catalog
                .set_value(known.unwrap_or_else(|| self.keep(catalog.with_markers(markers))));
            *self.edition.write() += 1;
        }
    }

    /// English, for no language. `None` if it could not be fetched.
    pub async fn catalog_of(self, language: Option<Language>) -> Option<&'static Catalog> {
        let Some(language) = language else { return Some(Catalog::english()) };
        let known = self.known.get_value().into_iter().find(|it| it.language() == language.tag);
        if known.is_some() {
            return known;
        }
        let catalog = Catalog::parse(language, fetch_catalog(language.tag).await?)?;
        Some(self.keep(catalog.with_own_letters()))
    }

    fn keep(self, catalog: Catalog) -> &'static Catalog {
        let catalog = lasting_copy(catalog);
        self.known.write_value().push(catalog);
        catalog
    }
}

fn lasting_copy(catalog: Catalog) -> &'static Catalog {
    Box::leak(Box::new(catalog.with_dates(dates::date)))
}

/// It subscribes to nothing: a new catalog has the whole page drawn afresh.
pub fn text() -> &'static Catalog {
    expect_context::<Speech>().catalog.get_value()
}

/// A message in the player's language: `t!("row-label", number = 3)`.
macro_rules! t {
    ($($message:tt)*) => {
        mastermind::say!($crate::state::text(), $($message)*)
    };
}
pub(crate) use t;

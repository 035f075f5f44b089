//! The catalog in use. Only English is part of the program; any other is fetched.

use mastermind::text::{Catalog, Language};

use crate::{browser::files::fetch_catalog, prelude::*};

/// The language that the page speaks.
#[derive(Clone, Copy)]
pub struct Speech {
    catalog: RwSignal<&'static Catalog>,
    /// Each is kept for good, so that a view can hold on to its words.
    known: StoredValue<Vec<&'static Catalog>>,
}

impl Speech {
    pub fn english() -> Self {
        let english = Catalog::english();
        Self { catalog: RwSignal::new(english), known: StoredValue::new(vec![english]) }
    }

    pub fn language(self) -> &'static str {
        self.catalog.get().language()
    }

    pub fn speak(self, catalog: &'static Catalog) {
        self.catalog.set(catalog);
    }

    /// English, for no language. `None` if it could not be fetched.
    pub async fn catalog_of(self, language: Option<Language>) -> Option<&'static Catalog> {
        let Some(language) = language else { return Some(Catalog::english()) };
        let known = self.known.get_value().into_iter().find(|it| it.language() == language.tag);
        if known.is_some() {
            return known;
        }
        let catalog = Catalog::parse(language, fetch_catalog(language.tag).await?)?;
        let catalog = &*Box::leak(Box::new(catalog.with_own_letters()));
        self.known.write_value().push(catalog);
        Some(catalog)
    }
}

/// It subscribes to nothing: a new language has the whole page drawn afresh.
pub fn text() -> &'static Catalog {
    expect_context::<Speech>().catalog.get_untracked()
}

/// A message in the player's language: `t!("row-label", number = 3)`.
macro_rules! t {
    ($($message:tt)*) => {
        mastermind::say!($crate::state::text(), $($message)*)
    };
}
pub(crate) use t;

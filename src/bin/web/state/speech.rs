//! Follows the player's choice of language.

use leptos::{prelude::*, task::spawn_local};
use mastermind::{
    links::Link,
    rules::keyword,
    storage::{Store, slots},
    text::{Catalog, Language},
};

use super::{
    Address, Messages,
    language::{catalog_of, speak, t, text, wanted},
    use_settings,
};
use crate::browser::{local_storage::BrowserStorage, location};

/// Gets the first catalog, so that the page is never drawn in another language first.
pub async fn prepare_language() {
    let settings = Store::new(Box::new(BrowserStorage::open())).peek(slots::SETTINGS);
    let language = wanted(&Link::parse(&location::query()).0, &settings.unwrap_or_default());
    catalog_of(language).await.into_iter().for_each(speak);
}

/// The tag of the language that [`text`] speaks. It changes once a new one has been fetched.
pub fn follow_language() -> ReadSignal<&'static str> {
    let (link, settings) = (expect_context::<Address>().link(), use_settings());
    let (messages, (spoken, set_spoken)) =
        (expect_context::<Messages>(), signal(text().language()));
    if let Some(tag) = link.get_untracked().language.filter(|tag| Language::find(tag).is_none())
        && let Err(error) =
            keyword("lang", &tag, &Catalog::languages().collect::<Vec<_>>(), |it| it)
    {
        messages.notify(t!("link-bad-option", error = error));
    }
    let choice = Memo::new(move |_| wanted(&link.read(), &settings.read()));
    Effect::new(move || {
        let language = choice.get();
        spawn_local(async move {
            match catalog_of(language).await {
                _ if choice.get_untracked() != language => {}
                Some(catalog) => {
                    speak(catalog);
                    set_spoken.set(catalog.language());
                }
                None => messages.notify(t!("language-failed")),
            }
        });
    });
    spoken
}

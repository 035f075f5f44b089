//! Follows the player's choice of language.

use leptos::task::spawn_local;
use mastermind::{
    game::Settings,
    links::Link,
    rules::keyword,
    storage::{Store, slots},
    text::{Catalog, Language},
};

use super::{Address, Messages, Speech, t, use_settings};
use crate::{
    browser::{local_storage::BrowserStorage, location},
    prelude::*,
};

/// The link's language, or else the player's setting.
pub fn chosen_language(link: &Link, settings: &Settings) -> Option<Language> {
    [&link.language, &settings.language].into_iter().flatten().find_map(|tag| Language::find(tag))
}

/// Gets the first catalog, so that the page is never drawn in another language first.
pub async fn first_speech() -> Speech {
    let settings = Store::new(Box::new(BrowserStorage::open())).get(&slots::settings());
    let language = wanted(&Link::parse(&location::query()).0, &settings.unwrap_or_default());
    let speech = Speech::english();
    speech.catalog_of(language).await.into_iter().for_each(|catalog| speech.speak(catalog));
    speech
}

/// Fetches each language that is chosen, and then speaks it.
pub fn follow_language() {
    let (link, settings) = (expect_context::<Address>().link(), use_settings());
    let (messages, speech) = (expect_context::<Messages>(), expect_context::<Speech>());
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
            match speech.catalog_of(language).await {
                _ if choice.get_untracked() != language => {}
                Some(catalog) => speech.speak(catalog),
                None => messages.notify(t!("language-failed")),
            }
        });
    });
}

/// The chosen language, or else the first of the browser's that has a catalog. public/boot.js
/// makes the same choice, to fetch the catalog beside the program.
fn wanted(link: &Link, settings: &Settings) -> Option<Language> {
    let mut browsers = window().navigator().languages().into_iter();
    chosen_language(link, settings)
        .or_else(|| browsers.find_map(|tag| Language::find(&tag.as_string()?)))
}

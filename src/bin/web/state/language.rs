//! Follows the player's choice of language, and of the markers that it speaks of.

use std::{pin::pin, time::Duration};

use futures::future::{Either, select};
use leptos::task::spawn_local;
use mastermind::{
    game::Settings,
    links::Link,
    rules::keyword,
    storage::{Store, slots},
    text::{Catalog, Language},
};

use super::{Address, Messages, Speech, t, text, use_settings};
use crate::{
    browser::{clock::pause, local_storage::BrowserStorage, location},
    prelude::*,
};

/// After this long, the page goes on without a catalog that has not come.
const PATIENCE: Duration = Duration::from_secs(3);

/// The link's language, or else the player's setting.
pub fn chosen_language(link: &Link, settings: &Settings) -> Option<Language> {
    [&link.language, &settings.language].into_iter().flatten().find_map(|tag| Language::find(tag))
}

/// Gets the first catalog, so that the page is never drawn in another language first.
pub async fn first_speech() -> Speech {
    let settings = Store::new(Box::new(BrowserStorage::open())).get(&slots::settings());
    let (settings, speech) = (settings.unwrap_or_default(), Speech::english());
    let language = wanted(&Link::parse(&location::query()).0, &settings);
    speech.speak(Catalog::english(), settings.markers);
    let fetching = async {
        speech.catalog_of(language).await.inspect(|it| speech.speak(it, settings.markers));
    };
    select(pin!(fetching), pin!(pause(PATIENCE))).await;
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
    let choice =
        Memo::new(move |_| (wanted(&link.read(), &settings.read()), settings.read().markers));
    let failure = StoredValue::new(None);
    let take_back = move || failure.write_value().take().map(|id| messages.dismiss(id));
    Effect::new(move || {
        let (language, markers) = choice.get();
        take_back();
        speech.speak(text(), markers);
        let fail = move || failure.set_value(Some(messages.notify(t!("language-failed"))));
        spawn_local(async move {
            let is_wanted = || choice.get_untracked() == (language, markers);
            let mut fetching = pin!(speech.catalog_of(language));
            let catalog = match select(fetching.as_mut(), pin!(pause(PATIENCE))).await {
                Either::Left((catalog, _)) => catalog,
                Either::Right(_) => {
                    is_wanted().then(fail);
                    fetching.await
                }
            };
            match catalog {
                _ if !is_wanted() => {}
                Some(catalog) => {
                    take_back();
                    speech.speak(catalog, markers);
                }
                None => fail(),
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

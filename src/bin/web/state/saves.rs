use leptos::{ev, prelude::*};
use mastermind::storage::Store;

use super::{language::text, messages::Messages};
use crate::browser::{dom::listen, local_storage::BrowserStorage};

/// The player's [`Store`], whose troubles become notices.
#[derive(Clone, Copy)]
pub struct Saves {
    store: StoredValue<Store, LocalStorage>,
    outside_change: Trigger,
    messages: Messages,
}

impl Saves {
    pub fn new() -> Self {
        let saves = Self {
            store: StoredValue::new_local(Store::new(Box::new(BrowserStorage::open()))),
            outside_change: Trigger::new(),
            messages: expect_context(),
        };
        listen(ev::storage, move |event| {
            saves.with(|store| store.yield_key(&event.key().unwrap_or_default()));
            saves.announce_change();
        });
        // A page in the back-forward cache misses storage events.
        listen(ev::pageshow, move |_| saves.announce_change());
        saves
    }

    pub fn with<R>(self, act: impl FnOnce(&mut Store) -> R) -> R {
        let mut store = self.store.write_value();
        let result = act(&mut store);
        while let Some(trouble) = store.next_trouble() {
            self.messages.notify(text().say(&trouble));
        }
        result
    }

    /// Has every open slot take up a change that was not made through it.
    pub fn announce_change(self) {
        self.outside_change.notify();
    }

    /// Subscribes to such changes, which include those of other tabs.
    pub fn track(self) {
        self.outside_change.track();
    }
}

//! The player's store, made reactive. Reading a save subscribes to it, as reading a signal does,
//! and every write is heard: this tab's at once, and another's a moment later.

use std::{cell::RefCell, collections::HashMap, time::Duration};

use leptos::ev;
use mastermind::storage::{Save, Shelf, Slot, Store, Watcher};

use super::{messages::Messages, speech::text};
use crate::{
    browser::{
        dom::{listen, listen_first},
        local_storage::BrowserStorage,
    },
    prelude::*,
};

/// Another tab's import or erasure comes as thousands of changes, which are taken in batches.
const BATCH: Duration = Duration::from_millis(30);

#[derive(Clone, Copy)]
pub struct Saves {
    store: StoredValue<Store, LocalStorage>,
    erasures: RwSignal<usize>,
    messages: Messages,
}

impl Saves {
    pub fn new() -> Self {
        let store = Store::new(Box::new(BrowserStorage::open()));
        let store = StoredValue::new_local(store.watched_by(Box::new(Triggers::default())));
        let written = StoredValue::new(Vec::<Option<String>>::new());
        let erasures = RwSignal::new(0);
        let take_batch = move || {
            for key in std::mem::take(&mut *written.write_value()) {
                if store.write_value().yield_key(key.as_deref()) {
                    *erasures.write() += 1;
                }
            }
        };
        listen(ev::storage, move |event| {
            if written.read_value().is_empty() {
                set_timeout(take_batch, BATCH);
            }
            written.write_value().push(event.key());
        });
        // A page in the back-forward cache misses storage events.
        listen(ev::pageshow, move |_| store.read_value().doubt_all());
        listen_first(ev::click, move |_| store.write_value().wake());
        listen_first(ev::pointerdown, move |_| store.write_value().wake());
        listen_first(ev::keydown, move |_| store.write_value().wake());
        Self { store, erasures, messages: expect_context() }
    }

    /// It grows whenever another tab erases everything.
    pub fn erasures(self) -> usize {
        self.erasures.get()
    }

    pub fn read<R>(self, look: impl FnOnce(&Store) -> R) -> R {
        look(&self.store.read_value())
    }

    /// Any trouble that the store meets becomes a notice.
    pub fn write<R>(self, change: impl FnOnce(&mut Store) -> R) -> R {
        let result = untrack(|| change(&mut self.store.write_value()));
        self.tell_troubles();
        result
    }

    /// What a slot holds, if anything.
    pub fn watch<T: Save + PartialEq + Send + Sync + 'static>(
        self,
        slot: Slot<T>,
    ) -> Memo<Option<T>> {
        self.write(|store| store.claim(&slot));
        Memo::new(move |_| self.read(|store| store.get(&slot)))
    }

    /// What a shelf holds, in the order that `list` gives it.
    pub fn watch_all<T: Save + PartialEq + Send + Sync + 'static>(
        self,
        shelf: &Shelf<T>,
        list: fn(&Store) -> Vec<T>,
    ) -> Memo<Vec<T>> {
        self.write(|store| store.claim_all(shelf));
        Memo::new(move |_| self.read(list))
    }

    fn tell_troubles(self) {
        while let Some(trouble) = self.store.write_value().next_trouble() {
            self.messages.warn(text().say(&trouble));
        }
    }
}

/// One for each family of slots that has been read.
#[derive(Default)]
struct Triggers(RefCell<HashMap<String, ArcTrigger>>);

impl Watcher for Triggers {
    fn read(&self, family: &str) {
        self.0.borrow_mut().entry(family.to_owned()).or_default().track();
    }

    fn changed(&self, family: &str) {
        self.0.borrow().get(family).into_iter().for_each(ArcTrigger::notify);
    }

    fn all_changed(&self) {
        self.0.borrow().values().for_each(ArcTrigger::notify);
    }
}

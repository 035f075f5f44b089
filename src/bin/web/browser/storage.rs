//! The player's [`Store`], kept in `localStorage`.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use mastermind::internal::{Refused, Storage, Store};
use web_sys::{Event, StorageEvent};

use super::listen;

thread_local! {
    // Where storage is blocked, even asking for it throws.
    static STORE: RefCell<Store> =
        RefCell::new(Store::new(Box::new(Local(window().local_storage().ok().flatten()))));
    static NOTICES: Cell<Option<RwSignal<Vec<String>>>> = const { Cell::new(None) };
}

/// Sends the store's troubles to the player from now on.
pub fn report_to(notices: RwSignal<Vec<String>>) {
    NOTICES.set(Some(notices));
    listen("storage", |event: StorageEvent| {
        with(|store| store.yield_key(&event.key().unwrap_or_default()));
    });
}

pub fn with<R>(act: impl FnOnce(&mut Store) -> R) -> R {
    let result = STORE.with_borrow_mut(act);
    report_troubles();
    result
}

/// Calls back whenever another tab may have changed the storage.
pub fn on_change(changed: impl Fn() + Clone + 'static) {
    // A page in the back-forward cache misses storage events, and gets `pageshow` on its return.
    for event in ["storage", "pageshow"] {
        let changed = changed.clone();
        listen(event, move |_: Event| changed());
    }
}

/// Has this tab's own slots take up a change that was made behind their backs.
pub fn announce_change() {
    let _ = Event::new("storage").map(|event| window().dispatch_event(&event));
}

fn report_troubles() {
    let Some(notices) = NOTICES.get() else { return };
    while let Some(trouble) = STORE.with_borrow_mut(Store::next_trouble) {
        notices.write().push(trouble.to_string());
    }
}

struct Local(Option<web_sys::Storage>);

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused> {
        self.0.as_ref().ok_or(Refused)?.set_item(key, value).map_err(|_| Refused)
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.0.as_ref().map(|storage| js_sys::Object::keys(storage));
        keys.iter().flat_map(js_sys::Array::iter).filter_map(|key| key.as_string()).collect()
    }
}

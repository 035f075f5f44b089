use leptos::{prelude::window, task::spawn_local};
use mastermind::storage::{Refused, Storage};
use wasm_bindgen_futures::JsFuture;

use super::share::navigator_has;

/// Asks the browser not to drop the storage when it is short of room. Some browsers ask the player.
pub fn ask_to_persist() {
    if navigator_has("storage") {
        let asking = window().navigator().storage().persist().map(JsFuture::from);
        // Whatever the answer, there is nothing more to do.
        asking.into_iter().for_each(|answer| spawn_local(async { drop(answer.await) }));
    }
}

/// Whether an installed app has a storage of its own, as it has on Apple's systems.
pub fn is_apart_when_installed() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    agent.contains("AppleWebKit") && !agent.contains("Chrome/")
}

/// The browser's `localStorage`, if it is not blocked.
pub struct BrowserStorage(Option<web_sys::Storage>);

impl BrowserStorage {
    pub fn open() -> Self {
        // Where storage is blocked, even asking for it throws.
        Self(window().local_storage().ok().flatten())
    }
}

impl Storage for BrowserStorage {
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

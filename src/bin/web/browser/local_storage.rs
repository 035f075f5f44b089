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

/// Where the page runs, as far as that decides how long its storage lasts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Habitat {
    /// It erases a site's data after seven days without a visit.
    AppleBrowser,
    /// It keeps the data, but starts with a storage of its own, and links never open in it.
    AppleApp,
    Other,
}

impl Habitat {
    pub fn here() -> Self {
        let agent = window().navigator().user_agent().unwrap_or_default();
        let display = window().match_media("(display-mode: standalone)").ok().flatten();
        match navigator_has("standalone") || display.is_some_and(|it| it.matches()) {
            _ if !agent.contains("AppleWebKit") || agent.contains("Chrome/") => Self::Other,
            true => Self::AppleApp,
            false => Self::AppleBrowser,
        }
    }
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

use leptos::prelude::window;
use mastermind::storage::{Refused, Storage};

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

use leptos::prelude::*;
use mastermind::internal::Save;

use crate::browser::storage;

/// A value that is saved on every change, and follows the changes that other tabs make.
pub struct Slot<T> {
    value: RwSignal<T>,
    /// `None` for a value that is not worth saving.
    name: StoredValue<Option<String>>,
}

impl<T> Clone for Slot<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Slot<T> {}

impl<T: Save + Clone + PartialEq + Send + Sync + 'static> Slot<T> {
    /// Takes up what is saved under a name, or else starts afresh.
    pub fn open(name: String, fresh: &dyn Fn() -> T) -> Self {
        let value = storage::with(|store| store.load(&name)).unwrap_or_else(fresh);
        let slot = Self { value: RwSignal::new(value), name: StoredValue::new(Some(name.clone())) };
        storage::on_change(move || {
            let theirs: Option<T> = storage::with(|store| store.peek(&name));
            if let Some(theirs) = theirs.filter(|theirs| *theirs != *slot.peek()) {
                slot.value.set(theirs);
            }
        });
        slot
    }

    pub fn unsaved(value: T) -> Self {
        Self { value: RwSignal::new(value), name: StoredValue::new(None) }
    }

    /// The value, tracked.
    pub fn read(self) -> <RwSignal<T> as Read>::Value {
        self.value.read()
    }

    /// The value, untracked.
    pub fn peek(self) -> <RwSignal<T> as ReadUntracked>::Value {
        self.value.read_untracked()
    }

    /// Changes the value as it is in storage, not as this tab last saw it, so that a tab which
    /// slept through another's moves cannot undo them.
    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        let mut value = self.latest();
        let result = change(&mut value);
        self.set(value);
        result
    }

    /// Removes the save, and saves no more.
    pub fn discard(self) {
        if let Some(name) = self.name.write_value().take() {
            storage::with(|store| store.remove(&name));
        }
    }

    fn latest(self) -> T {
        let saved = self.name.get_value().and_then(|name| storage::with(|store| store.load(&name)));
        saved.unwrap_or_else(|| self.peek().clone())
    }

    fn set(self, value: T) {
        if let Some(name) = self.name.get_value() {
            storage::with(|store| store.save(&name, &value));
        }
        self.value.set(value);
    }
}

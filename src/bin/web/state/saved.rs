use std::ops::Deref;

use leptos::prelude::*;
use mastermind::storage::Save;

use super::saves::Saves;

/// A signal that is saved on every change, and follows the changes that other tabs make.
pub struct Saved<T> {
    value: ReadSignal<T>,
    set_value: WriteSignal<T>,
    /// `None` for a value that is not worth saving.
    slot: StoredValue<Option<String>>,
    saves: Saves,
}

impl<T> Clone for Saved<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Saved<T> {}

/// It reads like any signal. Only [`Saved::update`] writes.
impl<T> Deref for Saved<T> {
    type Target = ReadSignal<T>;

    fn deref(&self) -> &ReadSignal<T> {
        &self.value
    }
}

impl<T: Save + Clone + PartialEq + Send + Sync + 'static> Saved<T> {
    /// Takes up what is saved in a slot, or else starts afresh.
    pub fn open(slot: String, fresh: impl FnOnce() -> T) -> Self {
        let saves = expect_context::<Saves>();
        let saved = Self::unsaved(saves.with(|store| store.load(&slot)).unwrap_or_else(fresh));
        saved.slot.set_value(Some(slot.clone()));
        Effect::new(move || {
            saves.track();
            let theirs: Option<T> = saves.with(|store| store.peek(&slot));
            if let Some(theirs) = theirs.filter(|theirs| *theirs != *saved.read_untracked()) {
                saved.set_value.set(theirs);
            }
        });
        saved
    }

    pub fn unsaved(value: T) -> Self {
        let (value, set_value) = signal(value);
        Self { value, set_value, slot: StoredValue::new(None), saves: expect_context() }
    }

    /// Changes the value as it is in storage, not as this tab last saw it, so that a tab which
    /// slept through another's moves cannot undo them.
    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        let slot = self.slot.get_value();
        let latest = slot.as_ref().and_then(|slot| self.saves.with(|store| store.load(slot)));
        let mut value = latest.unwrap_or_else(|| self.get_untracked());
        let result = change(&mut value);
        if let Some(slot) = slot {
            self.saves.with(|store| store.save(&slot, &value));
        }
        self.set_value.set(value);
        result
    }

    pub fn set(self, value: T) {
        self.update(|old| *old = value);
    }

    /// Saves a fresh value before its first change, so that a reload or a second tab finds it.
    pub fn keep(self) {
        self.update(|_| ());
    }
}

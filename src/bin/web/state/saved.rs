use std::ops::Deref;

use leptos::prelude::*;
use mastermind::storage::{Save, Store};

use super::saves::Saves;

/// A signal that is saved on every change, and follows the changes that other tabs make.
pub struct Saved<T> {
    value: ReadSignal<T>,
    set_value: WriteSignal<T>,
    /// `None` for a value that is not worth saving.
    home: StoredValue<Option<Home<T>>>,
    saves: Saves,
}

struct Home<T> {
    slot: String,
    fresh: Box<dyn Fn() -> T + Send + Sync>,
    /// Whether the slot has held the value. If it then holds nothing, it was erased.
    was_filled: bool,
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
    pub fn open(slot: String, fresh: impl Fn() -> T + Send + Sync + 'static) -> Self {
        let saves = expect_context::<Saves>();
        let stored = saves.with(|store| store.load(&slot));
        let home = Home { slot, fresh: Box::new(fresh), was_filled: stored.is_some() };
        let saved = Self::unsaved(stored.unwrap_or_else(&home.fresh));
        saved.home.set_value(Some(home));
        Effect::new(move || {
            saves.track();
            let latest = saved.latest(|store, slot| store.peek(slot));
            if latest != *saved.read_untracked() {
                saved.set_value.set(latest);
            }
        });
        saved
    }

    pub fn unsaved(value: T) -> Self {
        let (value, set_value) = signal(value);
        Self { value, set_value, home: StoredValue::new(None), saves: expect_context() }
    }

    /// Changes the value as it is in storage, not as this tab last saw it, so that a tab which
    /// slept through another's moves cannot undo them.
    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        let mut value = self.latest(Store::load);
        let result = change(&mut value);
        if let Some(home) = self.home.write_value().as_mut() {
            self.saves.with(|store| store.save(&home.slot, &value));
            home.was_filled = true;
        }
        self.set_value.set(value);
        result
    }

    pub fn set(self, value: T) {
        self.update(|old| *old = value);
    }

    /// Saves a fresh value before its first change, so that a reload or a second tab finds it.
    pub fn kept(self) -> Self {
        self.update(|_| ());
        self
    }

    fn latest(self, read: fn(&mut Store, &str) -> Option<T>) -> T {
        let mut home = self.home.write_value();
        let Some(home) = home.as_mut() else { return self.get_untracked() };
        let (is_filled, stored) = self.saves.with(|it| (it.has(&home.slot), read(it, &home.slot)));
        let is_erased = std::mem::replace(&mut home.was_filled, is_filled) && !is_filled;
        stored.unwrap_or_else(|| if is_erased { (home.fresh)() } else { self.get_untracked() })
    }
}

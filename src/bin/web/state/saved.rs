use std::ops::Deref;

use mastermind::storage::{Save, Slot, Store};

use super::saves::Saves;
use crate::prelude::*;

/// What one slot holds, or else a fresh value, which is saved with its first change.
pub struct Saved<T: Send + Sync + 'static> {
    value: Memo<T>,
    home: StoredValue<Home<T>>,
    saves: Saves,
}

/// It cannot see the store, so it never holds anything that an erasure should have taken.
type Fresh<T> = Box<dyn Fn() -> T + Send + Sync>;

struct Home<T> {
    slot: Slot<T>,
    fresh: Fresh<T>,
    /// What stands in while the slot is empty. It is dropped once the slot has been filled, so that
    /// nothing comes back after an erasure.
    stand_in: Option<T>,
}

impl<T: Save + Clone> Home<T> {
    fn or_fresh(&mut self, stored: Option<T>, store: &Store) -> T {
        self.stand_in.take_if(|_| stored.is_some());
        stored.unwrap_or_else(|| {
            self.stand_in.get_or_insert_with(&self.fresh).clone().or_recorded(store)
        })
    }
}

impl<T: Send + Sync> Clone for Saved<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Send + Sync> Copy for Saved<T> {}

/// It reads like any memo. Only [`Saved::update`] writes.
impl<T: Send + Sync> Deref for Saved<T> {
    type Target = Memo<T>;

    fn deref(&self) -> &Memo<T> {
        &self.value
    }
}

impl<T: Save + Clone + PartialEq + Send + Sync> Saved<T> {
    pub fn open(slot: Slot<T>, fresh: impl Fn() -> T + Send + Sync + 'static) -> Self {
        let saves = expect_context::<Saves>();
        saves.write(|store| store.claim(&slot));
        let home = StoredValue::new(Home { slot, fresh: Box::new(fresh), stand_in: None });
        let value = Memo::new(move |last: Option<&T>| {
            let mut home = home.write_value();
            saves.read(|store| match (store.get(&home.slot), last) {
                // What a newer version wrote in another tab is left alone until the player moves.
                (None, Some(last)) if store.has(&home.slot) => last.clone(),
                (stored, _) => home.or_fresh(stored, store),
            })
        });
        Self { value, home, saves }
    }

    /// Changes the value as it is in storage, not as this tab last saw it, so that a tab which
    /// slept through another's moves cannot undo them.
    pub fn update<R>(self, change: impl FnOnce(&mut T) -> R) -> R {
        let before = self.latest();
        let mut value = before.clone();
        let result = change(&mut value);
        match value == before {
            true => self.saves.read(|store| store.doubt(&self.home.read_value().slot)),
            false => self.put(&value),
        }
        result
    }

    /// Saves a fresh value before its first change, so that a reload or a second tab finds it.
    pub fn kept(self) -> Self {
        self.put(&self.latest());
        self
    }

    fn latest(self) -> T {
        let mut home = self.home.write_value();
        self.saves.write(|store| {
            let stored = store.claim(&home.slot);
            home.or_fresh(stored, store)
        })
    }

    fn put(self, value: &T) {
        let mut home = self.home.write_value();
        self.saves.write(|store| store.put(&home.slot, value));
        home.stand_in = None;
    }
}

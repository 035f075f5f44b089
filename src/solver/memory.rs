//! What searches have found out about sets of codes. Threads share it, and it forgets to stay small.

use std::{
    hash::BuildHasher,
    sync::{Mutex, MutexGuard, PoisonError},
};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::bounds::Known;

const SHELVES: usize = 64;
/// What an entry takes beside its key: its slot in a half-empty table, and the allocator's share.
const ENTRY_BYTES: usize = 96;

/// The keys hold the sets themselves, so that no clash of hashes can spoil a proof.
pub struct Memory {
    shelves: Vec<Mutex<Shelf>>,
    room_per_shelf: usize,
}

#[derive(Default)]
struct Shelf {
    entries: FxHashMap<Box<[u32]>, Known>,
    bytes: usize,
}

impl Memory {
    pub fn new(bytes: usize) -> Self {
        Self {
            shelves: (0..SHELVES).map(|_| Mutex::default()).collect(),
            room_per_shelf: bytes / SHELVES,
        }
    }

    pub fn get(&self, key: &[u32]) -> Option<Known> {
        self.shelf(key).entries.get(key).copied()
    }

    pub fn put(&self, key: &[u32], known: Known) {
        let mut shelf = self.shelf(key);
        if let Some(old) = shelf.entries.get_mut(key) {
            // Another thread may have found out more.
            return *old = known.max(*old);
        }
        shelf.entries.insert(key.into(), known);
        shelf.bytes += bytes_of(key);
        if shelf.bytes > self.room_per_shelf {
            shelf.forget_down_to(self.room_per_shelf / 2);
        }
    }

    /// How many sets it holds.
    pub fn count(&self) -> usize {
        self.shelves.iter().map(|shelf| lock(shelf).entries.len()).sum()
    }

    /// Goes through all that is known of sets of some size or more.
    pub fn for_each(&self, smallest: usize, mut take: impl FnMut(&[u32], Known)) {
        for shelf in &self.shelves {
            lock(shelf)
                .entries
                .iter()
                .filter(|(key, _)| key.len() > smallest)
                .for_each(|(key, &it)| take(key, it));
        }
    }

    fn shelf(&self, key: &[u32]) -> MutexGuard<'_, Shelf> {
        let ends = (key.len(), key.last(), key.get(key.len() / 2));
        lock(&self.shelves[FxBuildHasher.hash_one(ends) as usize % SHELVES])
    }
}

impl Shelf {
    /// Small sets go first: there are most of them, and they are the quickest to work out again.
    fn forget_down_to(&mut self, bytes: usize) {
        let mut smallest = 4;
        while self.bytes > bytes {
            smallest += smallest / 2;
            self.entries.retain(|key, _| key.len() > smallest);
            self.bytes = self.entries.keys().map(|key| bytes_of(key)).sum();
        }
    }
}

/// An entry is written whole or not at all, so a panic elsewhere leaves a shelf sound.
fn lock(shelf: &Mutex<Shelf>) -> MutexGuard<'_, Shelf> {
    shelf.lock().unwrap_or_else(PoisonError::into_inner)
}

fn bytes_of(key: &[u32]) -> usize {
    size_of_val(key) + ENTRY_BYTES
}

//! Saves on top of a key-value storage that may be blocked, full, damaged or shared with other tabs.

use super::{Save, Trouble, slots::ASIDE};

/// Other sites can share the browser's storage, so the game touches no key without this prefix.
const NAMESPACE: &str = "mastermind:";
/// The namespace, and the version of the way in which slots are laid out.
const PREFIX: &str = "mastermind:v1:";
/// Written and removed at once, when everything is erased.
const ERASED: &str = "mastermind:v1:erased";

/// Somewhere to keep text, such as the browser's `localStorage`.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// The storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// The player's saves, each in a named slot.
pub struct Store {
    storage: Box<dyn Storage>,
    /// Slots and texts that the storage refused. They are read from here, and offered again.
    unsaved: Vec<(String, String)>,
    /// Slots holding an unreadable save that there was no room to move, and so must not be written.
    locked: Vec<String>,
    /// Every trouble met so far, so that each is told once.
    troubles: Vec<Trouble>,
    told: usize,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unsaved: Vec::new(), locked: Vec::new(), troubles: Vec::new(), told: 0 }
    }

    /// Reads a slot afresh. An unreadable save is set aside, and the slot is then empty.
    pub fn load<T: Save>(&mut self, slot: &str) -> Option<T> {
        let text = self.text(slot)?;
        T::from_text(&text).map_err(|trouble| self.set_aside(slot, &text, trouble)).ok()
    }

    /// Reads a slot and changes nothing.
    pub fn peek<T: Save>(&self, slot: &str) -> Option<T> {
        T::from_text(&self.text(slot)?).ok()
    }

    pub fn save(&mut self, slot: &str, value: &impl Save) {
        if let Some((slot, record)) = value.record().filter(|(slot, _)| self.text(slot).is_none()) {
            self.save_text(&slot, record.to_text());
        }
        self.save_text(slot, value.to_text());
    }

    /// Removes everything that any version of the game has stored, and nothing else.
    pub fn erase(&mut self) {
        self.unsaved.clear();
        self.locked.clear();
        for key in self.storage.keys().iter().filter(|key| key.starts_with(NAMESPACE)) {
            self.storage.remove(key);
        }
        // Other tabs hear of this key, and forget what they could not save.
        let _ = self.storage.set(ERASED, "1");
        self.storage.remove(ERASED);
    }

    pub fn remove(&mut self, slot: &str) {
        self.unsaved.retain(|(name, _)| name != slot);
        if !self.is_locked(slot) {
            self.storage.remove(&key(slot));
        }
    }

    /// Takes note that another tab wrote a key: what it wrote is newer than anything unsaved here.
    pub fn yield_key(&mut self, written: &str) {
        self.unsaved.retain(|(slot, _)| written != ERASED && key(slot) != written);
    }

    /// The next trouble that the player has not been told of.
    pub fn next_trouble(&mut self) -> Option<Trouble> {
        let trouble = *self.troubles.get(self.told)?;
        self.told += 1;
        Some(trouble)
    }

    /// The slots in use whose names start in some way.
    pub(super) fn slots(&self, start: &str) -> Vec<String> {
        let mut slots: Vec<_> = self.unsaved.iter().map(|(slot, _)| slot.clone()).collect();
        let unsaved = slots.len();
        for key in self.storage.keys() {
            match key.strip_prefix(PREFIX) {
                Some(slot) if !slots[..unsaved].iter().any(|it| it == slot) => {
                    slots.push(slot.to_owned())
                }
                _ => {}
            }
        }
        slots.retain(|slot| slot.starts_with(start));
        slots
    }

    /// Writes a slot at once or not at all, and returns what the storage held there.
    pub(super) fn replace(&mut self, slot: &str, text: &str) -> Result<Option<String>, Refused> {
        let before = self.storage.get(&key(slot));
        if self.is_locked(slot) {
            return Err(Refused);
        }
        self.storage.set(&key(slot), text)?;
        self.unsaved.retain(|(unsaved, _)| unsaved != slot);
        Ok(before)
    }

    /// Whether a slot holds anything, readable or not.
    pub fn has(&self, slot: &str) -> bool {
        self.text(slot).is_some()
    }

    pub(super) fn text(&self, slot: &str) -> Option<String> {
        match self.unsaved.iter().find(|(name, _)| name == slot) {
            Some((_, text)) => Some(text.clone()),
            None if self.is_locked(slot) => None,
            None => self.storage.get(&key(slot)),
        }
    }

    fn save_text(&mut self, slot: &str, text: String) {
        self.unsaved.retain(|(name, _)| name != slot);
        self.unsaved.push((slot.to_owned(), text));
        let Self { unsaved, locked, storage, .. } = self;
        unsaved
            .retain(|(slot, text)| locked.contains(slot) || storage.set(&key(slot), text).is_err());
        if !self.unsaved.is_empty() {
            self.report(Trouble::CannotSave);
        }
    }

    fn set_aside(&mut self, slot: &str, text: &str, trouble: Trouble) {
        self.report(trouble);
        let free = (1..)
            .map(|n| key(&format!("{ASIDE}{n}:{slot}")))
            .find(|key| self.storage.get(key).is_none_or(|kept| kept == text));
        match free.map(|free| self.storage.set(&free, text)) {
            Some(Ok(())) => self.remove(slot),
            _ => self.locked.push(slot.to_owned()),
        }
    }

    fn is_locked(&self, slot: &str) -> bool {
        self.locked.iter().any(|name| name == slot)
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}

fn key(slot: &str) -> String {
    format!("{PREFIX}{slot}")
}

//! Saves on top of a key-value storage that may be blocked, full, damaged or shared with other tabs.

use super::{
    Save, Saves, Shelf, Slot, Trouble,
    slots::{self, Contents, family},
};

use crate::game::Game;

/// Other sites can share the browser's storage, so the game touches no key without this prefix.
const NAMESPACE: &str = "mastermind:";
/// The namespace, and the version of the way in which slots are laid out.
const PREFIX: &str = "mastermind:v1:";
/// It stands for as long as an erasure takes, during which no tab writes anything.
const ERASED: &str = "mastermind:v1:erased";

/// Somewhere to keep text, such as the browser's `localStorage`.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Hears of every reading and every change, so that what was worked out from the saves can follow
/// them. Slots go by families, so that there are few to follow.
pub trait Watcher {
    fn read(&self, family: &str);
    fn changed(&self, family: &str);
    fn all_changed(&self);
}

/// The storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// The player's saves, each in a named slot.
pub struct Store {
    storage: Box<dyn Storage>,
    watcher: Option<Box<dyn Watcher>>,
    /// Slots and texts that the storage refused. They are read from here, and offered again.
    unsaved: Vec<(String, String)>,
    /// Slots holding an unreadable save that there was no room to move, and so must not be written.
    locked: Vec<String>,
    /// After an erasure elsewhere, nothing reaches the storage until the player is back here.
    is_idle: bool,
    /// Every trouble met so far, so that each is told once.
    troubles: Vec<Trouble>,
    told: usize,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let (unsaved, locked, troubles) = Default::default();
        let mut store =
            Self { storage, watcher: None, unsaved, locked, is_idle: false, troubles, told: 0 };
        // A tab that was closed halfway has left the rest to do.
        if store.is_being_erased() {
            store.erase();
        }
        store
    }

    pub fn watched_by(self, watcher: Box<dyn Watcher>) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    /// `None` if the slot is empty, or its save is unreadable.
    pub fn get<T: Save>(&self, slot: &Slot<T>) -> Option<T> {
        T::from_text(&self.text(slot.name())?).ok()
    }

    /// Whether a slot holds anything, readable or not.
    pub fn has<T>(&self, slot: &Slot<T>) -> bool {
        self.text(slot.name()).is_some()
    }

    /// The slots of a shelf that are in use.
    pub fn slots<T>(&self, shelf: &Shelf<T>) -> Vec<Slot<T>> {
        self.follow(shelf);
        let on_shelf = self.names().into_iter().filter(|name| name.starts_with(shelf.prefix()));
        on_shelf.map(|name| Slot::named(&name)).collect()
    }

    /// The readable saves of a shelf, in no order.
    pub fn all<T: Save>(&self, shelf: &Shelf<T>) -> Vec<T> {
        self.slots(shelf).iter().filter_map(|slot| self.get(slot)).collect()
    }

    /// What a slot holds, unread: enough to tell whether it has changed.
    pub fn raw<T>(&self, slot: &Slot<T>) -> Option<String> {
        self.text(slot.name())
    }

    /// Counts as reading a shelf, for a reader that takes its time over it.
    pub fn follow<T>(&self, shelf: &Shelf<T>) {
        self.tell(|watcher| watcher.read(family(shelf.prefix())));
    }

    /// Takes up a slot for use. An unreadable save is set aside, so that it is not written over.
    pub fn claim<T: Save>(&mut self, slot: &Slot<T>) -> Option<T> {
        let text = self.text(slot.name())?;
        T::from_text(&text).map_err(|trouble| self.set_aside(slot.name(), &text, trouble)).ok()
    }

    /// The same for a whole shelf.
    pub fn claim_all<T: Save>(&mut self, shelf: &Shelf<T>) -> Vec<T> {
        self.slots(shelf).iter().filter_map(|slot| self.claim(slot)).collect()
    }

    pub fn put<T: Save>(&mut self, slot: &Slot<T>, value: &T) {
        if let Some((name, text)) = value.record().filter(|(name, _)| self.text(name).is_none()) {
            self.put_text(&name, text);
        }
        self.put_text(slot.name(), value.to_text());
    }

    /// Changes what a slot holds. An empty slot has nothing to change.
    pub fn update<T: Save>(&mut self, slot: &Slot<T>, change: impl FnOnce(&mut T)) {
        if let Some(mut value) = self.claim(slot) {
            change(&mut value);
            self.put(slot, &value);
        }
    }

    pub fn remove<T>(&mut self, slot: &Slot<T>) {
        self.remove_text(slot.name());
    }

    pub fn export(&self) -> Saves {
        let entry = |name: String| Some((name.clone(), self.text(&name)?));
        self.names().into_iter().filter_map(entry).collect()
    }

    /// Removes everything that any version of the game has stored, and nothing else.
    pub fn erase(&mut self) {
        self.unsaved.clear();
        self.locked.clear();
        // A full storage has room for the mark only once something has gone.
        let mut is_marked = self.storage.set(ERASED, "1").is_ok();
        for key in
            self.storage.keys().iter().filter(|it| it.starts_with(NAMESPACE) && *it != ERASED)
        {
            self.storage.remove(key);
            is_marked = is_marked || self.storage.set(ERASED, "1").is_ok();
        }
        self.storage.remove(ERASED);
        self.doubt_all();
    }

    /// Takes note that another tab wrote a key: what it wrote is newer than anything unsaved here.
    /// No key means that the browser cleared them all. Returns whether everything was erased.
    pub fn yield_key(&mut self, written: Option<&str>) -> bool {
        let is_erasure = written.is_none_or(|key| key == ERASED);
        if is_erasure {
            (self.unsaved, self.locked, self.is_idle) = (Vec::new(), Vec::new(), true);
            self.doubt_all();
        } else if let Some(name) = written.and_then(|key| key.strip_prefix(PREFIX)) {
            self.note_change(name);
        }
        is_erasure
    }

    /// Takes note that the player is at this tab, so that what it saves is their doing.
    pub fn wake(&mut self) {
        self.is_idle = false;
    }

    /// Takes note that a save may have changed unseen.
    pub fn doubt<T>(&self, slot: &Slot<T>) {
        self.tell(|watcher| watcher.changed(family(slot.name())));
    }

    /// Takes note that any save may have changed unseen.
    pub fn doubt_all(&self) {
        self.tell(|watcher| watcher.all_changed());
    }

    /// The next trouble that the player has not been told of.
    pub fn next_trouble(&mut self) -> Option<Trouble> {
        let trouble = *self.troubles.get(self.told)?;
        self.told += 1;
        Some(trouble)
    }

    /// The slots of the games that can still change, chosen by their kind's key and by whether
    /// they are a link's.
    pub(super) fn live_games<G>(&self, takes: impl Fn(&str, bool) -> bool) -> Vec<Slot<G>> {
        for (kind, is_linked) in Game::KEYS.iter().flat_map(|&it| [(it, false), (it, true)]) {
            if takes(kind, is_linked) {
                self.tell(|watcher| watcher.read(&slots::game_family(kind, is_linked)));
            }
        }
        let is_wanted = |name: &String| matches!(Contents::of(name), Contents::Game { kind, is_linked } if takes(kind, is_linked));
        self.names().into_iter().filter(is_wanted).map(|name| Slot::named(&name)).collect()
    }

    /// Writes a slot at once or not at all, and returns what the storage held there.
    pub(super) fn replace(&mut self, name: &str, text: &str) -> Result<Option<String>, Refused> {
        let before = self.storage.get(&key(name));
        if self.is_locked(name) || self.is_idle {
            return Err(Refused);
        }
        self.storage.set(&key(name), text)?;
        self.note_change(name);
        Ok(before)
    }

    pub(super) fn text(&self, name: &str) -> Option<String> {
        self.tell(|watcher| watcher.read(family(name)));
        match self.unsaved.iter().find(|(unsaved, _)| unsaved == name) {
            Some((_, text)) => Some(text.clone()),
            None if self.is_locked(name) => None,
            None => self.storage.get(&key(name)),
        }
    }

    /// The first place for an unreadable save that holds no other.
    pub(super) fn aside_for(&self, name: &str, text: &str) -> String {
        let is_free = |aside: &String| self.storage.get(&key(aside)).is_none_or(|it| it == text);
        (1..).map(|number| slots::aside(number, name)).find(is_free).unwrap_or_default()
    }

    pub(super) fn remove_text(&mut self, name: &str) {
        if !self.is_locked(name) {
            self.storage.remove(&key(name));
        }
        self.note_change(name);
    }

    fn put_text(&mut self, name: &str, text: String) {
        self.note_change(name);
        self.unsaved.push((name.to_owned(), text));
        if self.is_idle || self.is_being_erased() {
            return;
        }
        let Self { unsaved, locked, storage, .. } = self;
        unsaved
            .retain(|(name, text)| locked.contains(name) || storage.set(&key(name), text).is_err());
        if !self.unsaved.is_empty() {
            self.report(Trouble::CannotSave);
        }
    }

    /// Every change to a slot comes through here. It outdates what was unsaved there.
    fn note_change(&mut self, name: &str) {
        self.unsaved.retain(|(unsaved, _)| unsaved != name);
        self.tell(|watcher| watcher.changed(family(name)));
    }

    fn names(&self) -> Vec<String> {
        let unsaved = || self.unsaved.iter().map(|(name, _)| name.as_str());
        let keys = self.storage.keys();
        let stored = keys.iter().filter_map(|key| key.strip_prefix(PREFIX));
        let others = stored.filter(|&name| !unsaved().any(|it| it == name));
        unsaved().chain(others).map(str::to_owned).collect()
    }

    fn set_aside(&mut self, name: &str, text: &str, trouble: Trouble) {
        self.report(trouble);
        match self.storage.set(&key(&self.aside_for(name, text)), text) {
            Ok(()) => self.remove_text(name),
            Err(Refused) => self.locked.push(name.to_owned()),
        }
    }

    fn tell(&self, news: impl FnOnce(&dyn Watcher)) {
        if let Some(watcher) = &self.watcher {
            news(watcher.as_ref());
        }
    }

    fn is_being_erased(&self) -> bool {
        self.storage.get(ERASED).is_some()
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

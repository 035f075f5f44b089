use crate::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DialogId {
    Menu,
    Help,
    Rules,
    GiveUp,
    StartAnew,
    Share,
    Erase,
    PutAway,
    Paste,
    PasteLink,
    Keep,
    MatchTerms,
    Lesson,
    Calendar,
    Worksheet,
}

/// Which dialog is open. At most one is.
#[derive(Clone, Copy)]
pub struct Dialogs(RwSignal<Option<DialogId>>);

impl Dialogs {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }

    pub fn is_open(self, dialog: DialogId) -> bool {
        self.0.get() == Some(dialog)
    }

    pub fn is_any_open(self) -> bool {
        self.0.read().is_some()
    }

    pub fn open(self, dialog: DialogId) {
        self.0.set(Some(dialog));
    }

    pub fn close(self) {
        self.0.set(None);
    }
}

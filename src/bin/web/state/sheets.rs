use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SheetId {
    Menu,
    Help,
    Rules,
    GiveUp,
    StartAnew,
    Contradiction,
    Share,
    Erase,
    Paste,
    More,
    Lesson,
    Calendar,
}

/// Which sheet is open. At most one is.
#[derive(Clone, Copy)]
pub struct Sheets(RwSignal<Option<SheetId>>);

impl Sheets {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }

    pub fn is_open(self, sheet: SheetId) -> bool {
        self.0.get() == Some(sheet)
    }

    pub fn is_any_open(self) -> bool {
        self.0.read().is_some()
    }

    pub fn open(self, sheet: SheetId) {
        self.0.set(Some(sheet));
    }

    pub fn close(self) {
        self.0.set(None);
    }
}

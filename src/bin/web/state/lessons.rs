use leptos::prelude::*;
use mastermind::puzzle::course::Lesson;

use super::{
    detour::Detour,
    sheets::{SheetId, Sheets},
};

/// A lesson that is open over a game or a review, which stays as it is underneath.
#[derive(Clone, Copy)]
pub struct Lessons {
    detour: Detour<Lesson>,
    sheets: Sheets,
}

impl Lessons {
    pub fn new() -> Self {
        let (detour, sheets) = (Detour::new(), expect_context::<Sheets>());
        // However the sheet is closed, its entry in the history goes too.
        Effect::new(move || {
            if !sheets.is_open(SheetId::Lesson) && untrack(|| detour.is_open()) {
                detour.close();
            }
        });
        Self { detour, sheets }
    }

    pub fn get(self) -> Option<Lesson> {
        self.detour.get()
    }

    pub fn open(self, lesson: Lesson) {
        self.detour.open(lesson);
        self.sheets.open(SheetId::Lesson);
    }
}

use mastermind::puzzle::course::Lesson;

use super::{
    detour::Detour,
    dialogs::{DialogId, Dialogs},
};
use crate::prelude::*;

/// A lesson that is open over a game or a review, which stays as it is underneath.
#[derive(Clone, Copy)]
pub struct Lessons {
    detour: Detour<Lesson>,
    dialogs: Dialogs,
}

impl Lessons {
    pub fn new() -> Self {
        let (detour, dialogs) = (Detour::new(), expect_context::<Dialogs>());
        // However the dialog is closed, its entry in the history goes too.
        Effect::new(move || {
            if !dialogs.is_open(DialogId::Lesson) && untrack(|| detour.is_open()) {
                detour.close();
            }
        });
        Self { detour, dialogs }
    }

    pub fn get(self) -> Option<Lesson> {
        self.detour.get()
    }

    pub fn open(self, lesson: Lesson) {
        self.detour.open(lesson);
        self.dialogs.open(DialogId::Lesson);
    }
}

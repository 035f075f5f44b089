use mastermind::{
    Rules,
    game::{Scoring, Worksheet},
};

use crate::{
    prelude::*,
    state::{Saved, text},
};

/// The worksheet on screen. Every change goes through the library's [`Scoring`].
#[derive(Clone, Copy)]
pub struct OpenWorksheet {
    pub rules: Rules,
    saved: Saved<Worksheet>,
    scoring: RwSignal<Scoring>,
}

/// It reads like any memo.
impl std::ops::Deref for OpenWorksheet {
    type Target = Memo<Worksheet>;

    fn deref(&self) -> &Memo<Worksheet> {
        &self.saved
    }
}

impl OpenWorksheet {
    pub fn new(saved: Saved<Worksheet>, rules: Rules) -> Self {
        Self { rules, saved, scoring: RwSignal::new(Scoring::new(text().markers())) }
    }

    pub fn score<R>(self, act: impl FnOnce(&mut Scoring, &mut Worksheet) -> R) -> R {
        self.saved.update(|it| act(&mut self.scoring.write(), it))
    }

    pub fn update<R>(self, change: impl FnOnce(&mut Worksheet) -> R) -> R {
        self.score(|scoring, it| scoring.change(it, change))
    }

    pub fn start_over(self) {
        self.score(|scoring, it| scoring.remove(it, |it| *it = Worksheet::new(self.rules)));
    }

    /// How many rows an undo would bring back.
    pub fn removed(self) -> usize {
        self.scoring.read().removed(&self.read())
    }
}

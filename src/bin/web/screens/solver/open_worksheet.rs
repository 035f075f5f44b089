use mastermind::{
    Code, Rules,
    game::{Scoring, Worksheet},
    round::editor::{Edit, Edited},
    rules::Row,
};

use crate::{prelude::*, state::Saved};

/// The worksheet on screen. Every change goes through the library's [`Scoring`].
#[derive(Clone, Copy)]
pub struct OpenWorksheet {
    pub rules: Rules,
    saved: Saved<Worksheet>,
    scoring: StoredValue<Scoring>,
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
        Self { rules, saved, scoring: StoredValue::default() }
    }

    pub fn update<R>(self, change: impl FnOnce(&mut Worksheet) -> R) -> R {
        self.saved.update(|it| self.scoring.read_value().change(it, change))
    }

    pub fn start_over(self, rules: Rules) {
        self.update(|it| *it = Worksheet::new(rules));
    }

    pub fn edit_row(self, edit: Edit) -> Edited {
        self.saved.update(|it| self.scoring.write_value().edit_row(it, edit))
    }

    /// Takes the worker's guess for some rows.
    pub fn hear(self, rows: Vec<Row>, guess: Code) {
        self.saved.update(|it| self.scoring.write_value().hear(it, rows, guess));
    }
}

use super::{EnterError, Worksheet, typing::Typing};
use crate::{
    round::editor::{Edit, Edited},
    rules::{Code, Markers, Row},
};

/// A visit to a worksheet: what is not saved with it, and shapes each change to it.
#[derive(Clone, Debug, Default)]
pub struct Scoring {
    markers: Markers,
    typing: Typing,
    /// The computer's guess, after the rows that it was worked out for.
    proposal: Option<(Vec<Row>, Code)>,
    /// The rows that the last removal left, and the worksheet before it.
    removal: Option<(Vec<Row>, Worksheet)>,
}

impl Scoring {
    /// Typed markers are read by `markers`.
    pub fn new(markers: Markers) -> Self {
        Self { markers, ..Self::default() }
    }

    /// Takes the computer's guess for some rows, which the worksheet may no longer have.
    pub fn hear(&mut self, worksheet: &mut Worksheet, rows: Vec<Row>, guess: Code) {
        self.proposal = Some((rows, guess));
        self.change(worksheet, |_| ());
    }

    /// Makes a change. Where that leaves the row to the computer, its guess goes in.
    pub fn change<R>(&self, worksheet: &mut Worksheet, act: impl FnOnce(&mut Worksheet) -> R) -> R {
        let result = act(worksheet);
        if let Some((rows, guess)) = &self.proposal
            && rows == worksheet.rows()
            && worksheet.rules().check(*guess).is_ok()
        {
            worksheet.propose(*guess);
        }
        result
    }

    pub fn edit_row(&mut self, worksheet: &mut Worksheet, edit: Edit) -> Edited {
        self.typing.edit(worksheet, edit, self.markers)
    }

    /// Enters the row and its clue, and returns it after its index.
    pub fn enter(&mut self, worksheet: &mut Worksheet) -> Result<(usize, Row), EnterError> {
        self.typing.finish(worksheet, self.markers)?;
        self.change(worksheet, Worksheet::enter)
    }

    /// Makes a change that takes rows away, in a way that can be undone.
    pub fn remove(&mut self, worksheet: &mut Worksheet, act: impl FnOnce(&mut Worksheet)) {
        let mut before = worksheet.clone();
        before.stop_editing();
        self.change(worksheet, act);
        self.removal = Some((worksheet.rows().to_vec(), before));
    }

    /// How many rows an undo would bring back. It is none once the rows have changed again.
    pub fn removed(&self, worksheet: &Worksheet) -> usize {
        let removal = self.removal.as_ref().filter(|(left, _)| left == worksheet.rows());
        removal.map_or(0, |(left, before)| before.rows().len() - left.len())
    }

    pub fn undo(&mut self, worksheet: &mut Worksheet) {
        if let Some((_, before)) = self.removal.take().filter(|(left, _)| left == worksheet.rows())
        {
            self.change(worksheet, |it| *it = before);
        }
    }
}

use super::{Typing, Worksheet};
use crate::{
    round::editor::{Edit, Edited},
    rules::{Code, Row},
};

/// A visit to a worksheet: what is not saved with it, and shapes each change to it.
#[derive(Clone, Debug, Default)]
pub struct Scoring {
    typing: Typing,
    /// The computer's guess, after the rows that it was worked out for.
    proposal: Option<(Vec<Row>, Code)>,
}

impl Scoring {
    /// Takes the computer's guess for some rows, which the worksheet may no longer have.
    pub fn hear(&mut self, worksheet: &mut Worksheet, rows: Vec<Row>, guess: Code) {
        self.proposal = Some((rows, guess));
        self.change(worksheet, |_| ());
    }

    /// Makes a change. Where that leaves the row blank, the computer's guess goes in.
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
        worksheet.edit_row(&mut self.typing, edit)
    }
}

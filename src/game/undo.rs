//! Taking back what was done on the desk since the last guess.

use super::Desk;
use crate::round::{editor::RowEditor, notes::Notes, peg_marks::PegMarks};

/// How many changes can be taken back.
const DEPTH: usize = 100;

/// One part of the desk, as it was. The other parts may have moved on, as in another tab.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Earlier {
    Row(RowEditor),
    Notes(Notes),
    Marks(Box<PegMarks>),
}

/// What an undo has put back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undone {
    Row,
    Notes,
    Marks,
    Nothing,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Trail(Vec<Earlier>);

impl Trail {
    /// Remembers what a move has changed. Moving the cursor is no change.
    pub fn record(&mut self, before: &Desk, after: &Desk) {
        let is_edited = |place| before.editor.place(place) != after.editor.place(place);
        if (0..before.editor.rules().pegs()).any(is_edited) {
            self.0.push(Earlier::Row(before.editor));
        } else if before.notes != after.notes {
            self.0.push(Earlier::Notes(before.notes));
        } else if before.marks != after.marks {
            self.0.push(Earlier::Marks(Box::new(before.marks)));
        }
        if self.0.len() > DEPTH {
            self.0.remove(0);
        }
    }

    pub fn undo(&mut self, desk: &mut Desk) -> Undone {
        match self.0.pop() {
            Some(Earlier::Row(editor)) => {
                desk.editor = editor;
                Undone::Row
            }
            Some(Earlier::Notes(notes)) => {
                desk.notes = notes;
                Undone::Notes
            }
            Some(Earlier::Marks(marks)) => {
                desk.marks = *marks;
                Undone::Marks
            }
            None => Undone::Nothing,
        }
    }
}

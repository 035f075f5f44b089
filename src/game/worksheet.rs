use crate::{
    round::{
        Difficulty, Transcript,
        editor::{Edit, EditError, Edited, RowEditor},
    },
    rules::{Clue, Code, MAX_GUESSES, MAX_PEGS, Mark, Row, Rules},
};

/// The Solver screen's rows, which the player scores by hand against a code that they keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    pub(crate) rows: Vec<Row>,
    pub editor: RowEditor,
    /// The clue being entered.
    pub(crate) clue: Clue,
    /// The earlier row that the editor stands for, if it is not a new one.
    pub(crate) editing: Option<usize>,
    pub(crate) is_touched: bool,
}

impl Worksheet {
    pub fn new(rules: Rules) -> Self {
        let clue = Clue::new(rules, [Mark::Absent; MAX_PEGS]);
        Self {
            rows: Vec::new(),
            editor: RowEditor::new(rules),
            clue,
            editing: None,
            is_touched: false,
        }
    }

    pub fn rules(&self) -> Rules {
        self.editor.rules()
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn clue(&self) -> Clue {
        self.clue
    }

    pub fn editing(&self) -> Option<usize> {
        self.editing
    }

    /// Whether a clue says that the code was found.
    pub fn is_solved(&self) -> bool {
        self.rows.iter().any(|row| row.clue.is_win())
    }

    pub fn transcript(&self) -> Transcript {
        Transcript {
            rules: self.rules(),
            difficulty: Difficulty::default(),
            rows: self.rows.clone(),
        }
    }

    /// The index of the row that the editor stands for.
    pub fn open_row(&self) -> usize {
        self.editing.unwrap_or(self.rows.len())
    }

    /// Whether the row waits for a guess: the player has not touched it since the last.
    pub fn is_blank(&self) -> bool {
        !self.is_touched && self.editor == RowEditor::new(self.rules())
    }

    pub fn edit_row(&mut self, edit: Edit) -> Edited {
        self.is_touched = true;
        self.editor.apply(edit)
    }

    /// Puts the computer's guess in the row, unless the player has begun one of their own.
    pub fn propose(&mut self, guess: Code) {
        if self.is_blank() {
            self.editor.apply(Edit::Replace(guess));
        }
    }

    /// Sets how many pegs are correct, or misplaced. The other count gives way if it must.
    pub fn set_count(&mut self, mark: Mark, number: usize) {
        let pegs = self.rules().pegs();
        let (other, others) = match mark {
            Mark::Correct => (Mark::Misplaced, self.clue.misplaced()),
            _ => (Mark::Correct, self.clue.correct()),
        };
        let mut marks = [Mark::Absent; MAX_PEGS];
        marks[..pegs.min(number + others)].fill(other);
        marks[..pegs.min(number)].fill(mark);
        self.clue = Clue::new(self.rules(), marks);
    }

    /// Steps one place's mark through absent, misplaced and correct.
    pub fn cycle_mark(&mut self, place: usize) {
        let mut marks = [Mark::Absent; MAX_PEGS];
        marks[..self.rules().pegs()].copy_from_slice(self.clue.marks());
        marks[place] = match marks[place] {
            Mark::Absent => Mark::Misplaced,
            Mark::Misplaced => Mark::Correct,
            Mark::Correct => Mark::Absent,
        };
        self.clue = Clue::new(self.rules(), marks);
    }

    /// Enters the row and its clue, and returns it after its index, or says what stands in the way.
    pub fn enter(&mut self) -> Result<(usize, Row), EnterError> {
        let row = Row { guess: self.editor.code().map_err(EnterError::Row)?, clue: self.clue };
        let index = self.open_row();
        if index == MAX_GUESSES {
            return Err(EnterError::NoRoom);
        }
        self.put(index, row);
        Ok((index, row))
    }

    /// Replaces a row, or adds one at the end.
    pub fn put(&mut self, index: usize, row: Row) {
        match self.rows.get_mut(index) {
            Some(old) => *old = row,
            None => self.rows.push(row),
        }
        self.stop_editing();
    }

    pub fn edit(&mut self, index: usize) {
        if let Some(row) = self.rows.get(index) {
            self.editor.apply(Edit::Replace(row.guess));
            (self.clue, self.editing) = (row.clue, Some(index));
        }
    }

    pub fn remove_edited(&mut self) {
        if let Some(index) = self.editing {
            self.rows.remove(index);
        }
        self.stop_editing();
    }

    pub fn stop_editing(&mut self) {
        *self = Self { rows: std::mem::take(&mut self.rows), ..Self::new(self.rules()) };
    }

    /// The rows that are wrongly scored if this is the true code, each with its right clue.
    pub fn errors(&self, secret: Code) -> Vec<(usize, Row)> {
        let right = self.rows.iter().map(|row| self.rules().row(secret, row.guess));
        right.enumerate().filter(|&(index, row)| row != self.rows[index]).collect()
    }
}

/// Why a row was not entered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EnterError {
    Row(EditError),
    NoRoom,
}

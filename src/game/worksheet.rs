use super::{Moment, Solo};
use crate::{
    round::{
        Difficulty, Transcript,
        editor::{Edit, EditError, RowEditor},
    },
    rules::{Clue, Code, MAX_GUESSES, MAX_PEGS, Mark, Row, Rules},
};

/// The Solver screen's rows, which the player scores by hand against a code that they keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    pub(crate) rows: Vec<Row>,
    pub(crate) draft: Draft,
    /// The earlier row that the draft stands for, if it is not a new one.
    pub(crate) editing: Option<usize>,
    /// The new row that the player had begun before they turned to an earlier one.
    pub(crate) waiting: Option<Draft>,
}

/// A guess and a clue that are being entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Draft {
    pub editor: RowEditor,
    pub clue: Clue,
    /// Whether it is the player's work, and not just the computer's proposal.
    pub is_touched: bool,
}

impl Draft {
    fn new(rules: Rules) -> Self {
        let clue = Clue::new(rules, [Mark::Absent; MAX_PEGS]);
        Self { editor: RowEditor::new(rules), clue, is_touched: false }
    }
}

impl Worksheet {
    pub fn new(rules: Rules) -> Self {
        Self { rows: Vec::new(), draft: Draft::new(rules), editing: None, waiting: None }
    }

    pub fn rules(&self) -> Rules {
        self.draft.editor.rules()
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn editor(&self) -> RowEditor {
        self.draft.editor
    }

    pub fn clue(&self) -> Clue {
        self.draft.clue
    }

    pub fn editing(&self) -> Option<usize> {
        self.editing
    }

    /// Whether a clue says that the code was found.
    pub fn is_solved(&self) -> bool {
        self.rows.iter().any(|row| row.clue.is_win())
    }

    pub fn transcript(&self) -> Transcript {
        let rows = self.rows.clone();
        Transcript { rules: self.rules(), difficulty: Difficulty::default(), rows }
    }

    /// The index of the row that the editor stands for. Once the code is found there is no new one.
    pub fn open_row(&self) -> Option<usize> {
        self.editing.or((!self.is_solved()).then_some(self.rows.len()))
    }

    /// Whether the row waits for a guess: the player has not touched it since the last.
    pub fn is_blank(&self) -> bool {
        let is_empty = self.draft.editor == RowEditor::new(self.rules());
        self.open_row().is_some() && is_empty && !self.draft.is_touched
    }

    /// Puts the computer's guess in the row, unless the player has begun one of their own.
    pub fn propose(&mut self, guess: Code) {
        if self.is_blank() {
            self.draft.editor.apply(Edit::Replace(guess));
        }
    }

    /// Sets how many pegs are correct, or misplaced. The other count gives way if it must.
    pub fn set_count(&mut self, mark: Mark, number: usize) {
        let pegs = self.rules().pegs();
        let (other, others) = match mark {
            Mark::Correct => (Mark::Misplaced, self.clue().misplaced()),
            _ => (Mark::Correct, self.clue().correct()),
        };
        let mut marks = [Mark::Absent; MAX_PEGS];
        marks[..pegs.min(number + others)].fill(other);
        marks[..pegs.min(number)].fill(mark);
        self.draft.clue = Clue::new(self.rules(), marks);
    }

    /// Steps one place's mark through absent, misplaced and correct.
    pub fn cycle_mark(&mut self, place: usize) {
        let mut marks = [Mark::Absent; MAX_PEGS];
        marks[..self.rules().pegs()].copy_from_slice(self.clue().marks());
        marks[place] = match marks[place] {
            Mark::Absent => Mark::Misplaced,
            Mark::Misplaced => Mark::Correct,
            Mark::Correct => Mark::Absent,
        };
        self.draft.clue = Clue::new(self.rules(), marks);
    }

    /// Enters the row and its clue, and returns it after its index.
    pub fn enter(&mut self) -> Result<(usize, Row), EnterError> {
        let index = self.open_row().filter(|&it| it < MAX_GUESSES).ok_or(EnterError::NoRoom)?;
        let row = Row { guess: self.editor().code().map_err(EnterError::Row)?, clue: self.clue() };
        match self.rows.get_mut(index) {
            Some(old) => *old = row,
            None => self.rows.push(row),
        }
        self.stop_editing();
        Ok((index, row))
    }

    /// Replaces an earlier row.
    pub fn correct(&mut self, index: usize, row: Row) {
        self.edit(index);
        if let Some(old) = self.rows.get_mut(index) {
            *old = row;
            self.stop_editing();
        }
    }

    pub fn edit(&mut self, index: usize) {
        let Some(&row) = self.rows.get(index) else { return };
        let blank = Draft::new(self.rules());
        if self.editing.is_none() && (self.draft.is_touched || self.draft.clue != blank.clue) {
            self.waiting = Some(self.draft);
        }
        (self.draft, self.editing) = (Draft { clue: row.clue, ..blank }, Some(index));
        self.draft.editor.apply(Edit::Replace(row.guess));
    }

    pub fn remove_edited(&mut self) {
        if let Some(index) = self.editing {
            self.rows.remove(index);
            self.stop_editing();
        }
    }

    /// Goes back to the new row, as it was left.
    pub fn stop_editing(&mut self) {
        self.draft = self.waiting.take().unwrap_or(Draft::new(self.rules()));
        self.editing = None;
    }

    /// The game that the rows tell of, to review it, if they end in a win and all fit its code.
    pub fn as_game(&self, now: Moment) -> Option<Solo> {
        let win = self.rows.iter().position(|row| row.clue.is_win())?;
        let mut rules = self.rules();
        if win >= rules.guesses() {
            // The real game evidently had a higher limit.
            rules = rules.to_builder().guesses(MAX_GUESSES).build().ok()?;
        }
        let mut game = Solo::practice(rules, self.rows[win].guess, now);
        let is_right = |row: &Row| game.round.guess(row.guess) == Ok(row.clue);
        self.rows[..=win].iter().all(is_right).then_some(game)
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

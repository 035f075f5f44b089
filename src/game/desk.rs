use crate::{
    coach::fact::Fact,
    round::{editor::RowEditor, notes::Notes, peg_marks::PegMarks},
    rules::{Rules, Symbol},
};

/// What a player works with in any game: the row being filled, the notes, the marks and the hints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Desk {
    pub editor: RowEditor,
    pub notes: Notes,
    pub marks: PegMarks,
    /// What hints have said, so that they do not say it again.
    pub(crate) told: Notes,
    pub(crate) hinted: bool,
}

/// A press on a cell of the notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoteChange {
    pub symbol: Symbol,
    pub column: NoteColumn,
}

/// What a cell notes about its line's symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteColumn {
    Everywhere,
    Place(usize),
    Amount,
}

impl Desk {
    pub(crate) fn new(rules: Rules) -> Self {
        let (notes, marks, told) = Default::default();
        Self { editor: RowEditor::new(rules), notes, marks, told, hinted: false }
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// Whether the player has placed no peg, made no note or mark and had no hint.
    pub(super) fn is_clear(&self) -> bool {
        self.editor == RowEditor::new(self.editor.rules())
            && self.notes == Notes::default()
            && self.marks == PegMarks::default()
            && !self.hinted
    }

    pub fn change_note(&mut self, NoteChange { symbol, column }: NoteChange) {
        match column {
            NoteColumn::Everywhere => self.notes.toggle_symbol(self.editor.rules(), symbol),
            NoteColumn::Place(place) => self.notes.cycle(symbol, place),
            NoteColumn::Amount => self.notes.cycle_amount(self.editor.rules(), symbol),
        }
    }

    pub fn add_notes(&mut self, facts: &[Fact]) {
        facts.iter().for_each(|fact| fact.note(self.editor.rules(), &mut self.notes));
    }

    pub(super) fn add_told(&mut self, facts: &[Fact]) {
        facts.iter().for_each(|fact| fact.note(self.editor.rules(), &mut self.told));
    }
}

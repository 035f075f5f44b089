use std::{cell::OnceCell, rc::Rc};

use super::{
    kernel::Columns,
    symmetry::{Symmetry, symbols_in},
};
use crate::{
    rules::{Code, Row, Rules},
    strategy::{Strategy, TooLarge},
};

/// The rows so far, and the codes that fit them.
#[derive(Clone)]
pub struct Position {
    space: Rc<Space>,
    rows: Vec<Row>,
    codes: Rc<[Code]>,
    symmetry: Symmetry,
    /// Whether only a code that fits may be guessed.
    hard: bool,
}

/// Every code of a rule set, shared by the positions of one game.
struct Space {
    rules: Rules,
    codes: Rc<[Code]>,
    columns: OnceCell<Columns>,
}

impl Position {
    /// The position before the first guess.
    pub fn start(rules: Rules) -> Result<Self, TooLarge> {
        Strategy::Master.check(rules)?;
        let codes: Rc<[Code]> = rules.codes().collect();
        let space = Rc::new(Space { rules, codes: Rc::clone(&codes), columns: OnceCell::new() });
        Ok(Self { space, rows: Vec::new(), codes, symmetry: Symmetry::new(rules), hard: false })
    }

    pub fn in_hard_mode(self, hard: bool) -> Self {
        Self { hard, ..self }
    }

    pub fn after(&self, rows: &[Row]) -> Self {
        rows.iter().fold(self.clone(), |position, &row| {
            let id = row.clue.id() as u16;
            let scored = position.codes.iter().zip(position.clue_ids(row.guess));
            position.child(row, scored.filter(|&(_, it)| it == id).map(|(&code, _)| code).collect())
        })
    }

    /// The positions that a guess can lead to, short of a win.
    pub fn split(&self, guess: Code) -> Vec<Self> {
        let mut classes = vec![Vec::new(); self.rules().clue_ids()];
        for (&code, id) in self.codes.iter().zip(self.clue_ids(guess)) {
            classes[usize::from(id)].push(code);
        }
        let going_on =
            classes.into_iter().filter(|class| class.first().is_some_and(|&code| code != guess));
        going_on.map(|class| self.child(self.rules().row(class[0], guess), class.into())).collect()
    }

    pub fn rules(&self) -> Rules {
        self.space.rules
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The codes still possible, in order.
    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    pub fn is_possible(&self, code: Code) -> bool {
        self.codes.binary_search(&code).is_ok()
    }

    pub(crate) fn is_hard(&self) -> bool {
        self.hard
    }

    /// The position before the first guess, sharing this one's list of all codes.
    pub(crate) fn restart(&self) -> Self {
        let (codes, symmetry) = (Rc::clone(&self.space.codes), Symmetry::new(self.rules()));
        Self { space: Rc::clone(&self.space), rows: Vec::new(), codes, symmetry, hard: self.hard }
    }

    /// The `Clue::id` that a guess gets against each code still possible.
    pub(crate) fn clue_ids(&self, guess: Code) -> Vec<u16> {
        let mut ids = Vec::new();
        if self.codes.len() == self.space.codes.len() {
            self.all_columns().score(guess, &mut ids);
        } else {
            self.columns().score(guess, &mut ids);
        }
        ids
    }

    /// The codes that may be guessed, in order.
    pub(super) fn guesses(&self) -> &[Code] {
        if self.hard { &self.codes } else { &self.space.codes }
    }

    /// A test that passes one guess from each family of equivalent ones.
    pub(super) fn distinct(&self) -> impl Fn(Code) -> bool {
        self.symmetry.filter(self.codes.iter().fold(0, |alive, &code| alive | symbols_in(code)))
    }

    pub(super) fn symmetry(&self) -> &Symmetry {
        &self.symmetry
    }

    pub(super) fn columns(&self) -> Columns {
        Columns::new(self.rules(), &self.codes)
    }

    pub(super) fn all_columns(&self) -> &Columns {
        self.space.columns.get_or_init(|| Columns::new(self.rules(), &self.space.codes))
    }

    fn child(&self, row: Row, codes: Rc<[Code]>) -> Self {
        let (rows, symmetry) = ([&self.rows[..], &[row]].concat(), self.symmetry.after(row));
        Self { space: Rc::clone(&self.space), rows, codes, symmetry, hard: self.hard }
    }
}

//! The row that the player is filling.

use crate::rules::{Code, CodeError, MAX_PEGS, Rules, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowEditor {
    rules: Rules,
    pegs: [Option<Symbol>; MAX_PEGS],
    held: [bool; MAX_PEGS],
    /// Where the next peg goes. It rests past the last place once the row is full.
    cursor: usize,
}

/// Something that the player does to the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Put a peg at the cursor, and advance.
    Place(Symbol),
    /// Put a peg in a given place.
    Drop(usize, Symbol),
    Swap(usize, usize),
    Choose(usize),
    Left,
    Right,
    Delete,
    /// Hold the peg at or before the cursor, so that it carries into the next row, or let it go.
    Hold,
    /// Copy a code into the places that are not held.
    Copy(Code),
    /// Make the row exactly this code.
    Replace(Code),
}

impl Edit {
    /// What a letter or digit key does.
    pub fn for_character(rules: Rules, key: char) -> Option<Self> {
        let placing = rules.symbols().find(|symbol| symbol.has_key(key)).map(Self::Place);
        placing.or(key.eq_ignore_ascii_case(&'h').then_some(Self::Hold))
    }
}

/// What one place of the row holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub index: usize,
    pub peg: Option<Symbol>,
    pub is_held: bool,
}

/// What came of an edit, for those who cannot see it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edited {
    Place(Place),
    Row(Vec<Symbol>),
    RowIsFull,
    RowIsEmpty,
    NothingToHold,
}

impl RowEditor {
    pub fn new(rules: Rules) -> Self {
        Self { rules, pegs: [None; MAX_PEGS], held: [false; MAX_PEGS], cursor: 0 }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn place(&self, index: usize) -> Place {
        Place { index, peg: self.pegs[index], is_held: self.held[index] }
    }

    /// The place that the next peg fills, unless the row is full and none is chosen.
    pub fn cursor(&self) -> Option<usize> {
        (self.cursor < self.rules.pegs()).then_some(self.cursor)
    }

    pub fn apply(&mut self, edit: Edit) -> Edited {
        let last = self.rules.pegs() - 1;
        let touched = match edit {
            Edit::Place(symbol) => match self.cursor() {
                Some(place) => return self.apply(Edit::Drop(place, symbol)),
                None => return Edited::RowIsFull,
            },
            Edit::Drop(place, symbol) => {
                let place = place.min(last);
                self.put(place, symbol);
                place
            }
            Edit::Swap(from, to) => {
                let (from, to) = (from.min(last), to.min(last));
                self.pegs.swap(from, to);
                self.held.swap(from, to);
                self.cursor = self.next_empty(0);
                to
            }
            Edit::Choose(place) => {
                self.cursor = place.min(last);
                self.cursor
            }
            Edit::Left => return self.apply(Edit::Choose(self.cursor.saturating_sub(1))),
            Edit::Right => return self.apply(Edit::Choose(self.cursor + 1)),
            Edit::Delete => {
                // Held pegs go last, so that deleting what was typed leaves them standing.
                let Some(place) = self.nearest_peg(false).or(self.nearest_peg(true)) else {
                    return Edited::RowIsEmpty;
                };
                (self.pegs[place], self.held[place], self.cursor) = (None, false, place);
                place
            }
            Edit::Hold => {
                let Some(place) = self.nearest_peg(true) else {
                    return Edited::NothingToHold;
                };
                self.held[place] ^= true;
                place
            }
            Edit::Copy(code) | Edit::Replace(code) => {
                return self.fill(code, matches!(edit, Edit::Copy(_)));
            }
        };
        Edited::Place(self.place(touched))
    }

    /// The code in the row, or what keeps it from being one.
    pub fn code(&self) -> Result<Code, EditError> {
        let empty: Vec<_> = self.places().filter(|&place| self.pegs[place].is_none()).collect();
        if !empty.is_empty() {
            return Err(EditError::Empty(empty));
        }
        let symbols: Vec<_> = self.pegs.iter().flatten().copied().collect();
        self.rules.code_of(&symbols).map_err(EditError::Invalid)
    }

    /// Starts the next row, with the held pegs already in it.
    pub fn advance(&mut self) {
        for place in self.places() {
            self.pegs[place] = self.pegs[place].filter(|_| self.held[place]);
        }
        self.cursor = self.next_empty(0);
    }

    /// The row as saved: a letter or `_` for each place, with `*` after a held peg, then the cursor.
    pub(crate) fn encode(&self) -> String {
        let mut text = String::new();
        for place in self.places() {
            text.push(self.pegs[place].map_or('_', Symbol::letter));
            text.extend(self.held[place].then_some('*'));
        }
        format!("{text}.{}", self.cursor)
    }

    pub(crate) fn decode(rules: Rules, text: &str) -> Option<Self> {
        let (pegs, cursor) = text.split_once('.')?;
        let mut editor = Self::new(rules);
        let mut letters = pegs.chars().peekable();
        for place in editor.places() {
            let letter = letters.next()?;
            if letter != '_' {
                editor.pegs[place] = Some(rules.symbols().find(|s| s.letter() == letter)?);
                editor.held[place] = letters.next_if_eq(&'*').is_some();
            }
        }
        editor.cursor = cursor.parse().ok().filter(|&cursor| cursor <= rules.pegs())?;
        letters.next().is_none().then_some(editor)
    }

    fn places(&self) -> std::ops::Range<usize> {
        0..self.rules.pegs()
    }

    fn put(&mut self, place: usize, symbol: Symbol) {
        let overwrites = self.pegs[place].replace(symbol).is_some();
        self.cursor = self.next_empty(place);
        if overwrites && self.cursor().is_none() {
            // Typing over a full row runs on through it.
            let free = (place + 1..self.rules.pegs()).find(|&next| !self.held[next]);
            self.cursor = free.unwrap_or(self.cursor);
        }
    }

    fn fill(&mut self, code: Code, keep_held: bool) -> Edited {
        for (place, symbol) in self.places().zip(code.symbols()) {
            self.held[place] &= keep_held || self.pegs[place] == Some(symbol);
            if !self.held[place] {
                self.pegs[place] = Some(symbol);
            }
        }
        self.cursor = self.places().find(|&place| !self.held[place]).unwrap_or(self.rules.pegs());
        Edited::Row(self.pegs.iter().flatten().copied().collect())
    }

    fn next_empty(&self, from: usize) -> usize {
        let pegs = self.rules.pegs();
        (from..pegs).chain(0..from).find(|&place| self.pegs[place].is_none()).unwrap_or(pegs)
    }

    /// The peg at the cursor, or else the nearest before it, wrapping around.
    fn nearest_peg(&self, even_held: bool) -> Option<usize> {
        let pegs = self.rules.pegs();
        let start = self.cursor.min(pegs - 1);
        (0..pegs).map(|back| (start + pegs - back) % pegs).find(|&place| {
            self.pegs[place].is_some() && (even_held || place == self.cursor || !self.held[place])
        })
    }
}

/// Why the row cannot be checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EditError {
    Empty(Vec<usize>),
    Invalid(CodeError),
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(start: &str, edits: &[Edit]) -> String {
        let mut editor = RowEditor::decode(Rules::CLASSIC, start).unwrap();
        edits.iter().for_each(|&edit| drop(editor.apply(edit)));
        editor.encode()
    }

    fn place(letter: char) -> Edit {
        Edit::Place(Rules::CLASSIC.symbols().find(|s| s.letter() == letter).unwrap())
    }

    #[test]
    fn pegs_fill_the_empty_places_and_stop_at_a_full_row() {
        assert_eq!(after("____.0", &[place('b'), place('w')]), "bw__.2");
        assert_eq!(after("_g*__.2", &[place('b'), place('w'), place('r')]), "rg*bw.4");
        assert_eq!(after("bwgy.4", &[place('r')]), "bwgy.4");
    }

    #[test]
    fn typing_over_a_copied_row_runs_on_past_held_pegs() {
        let copy = Edit::Copy(Rules::CLASSIC.parse_code("bbyr").unwrap());
        assert_eq!(after("_g*__.0", &[copy]), "bg*yr.0");
        assert_eq!(after("_g*__.0", &[copy, place('o'), place('w')]), "og*wr.3");
    }

    #[test]
    fn delete_spares_held_pegs_until_they_are_chosen_or_last() {
        assert_eq!(after("bg*__.2", &[Edit::Delete]), "_g*__.0");
        assert_eq!(after("bg*__.2", &[Edit::Delete, Edit::Delete]), "____.1");
        assert_eq!(after("bg*__.2", &[Edit::Left, Edit::Delete]), "b___.1");
    }

    #[test]
    fn held_pegs_carry_into_the_next_row() {
        let mut editor = RowEditor::decode(Rules::CLASSIC, "b*wgy.4").unwrap();
        editor.apply(Edit::Hold);
        editor.advance();
        assert_eq!(editor.encode(), "b*__y*.1");
    }

    #[test]
    fn a_row_that_is_no_code_says_why() {
        let why = |rules, text| RowEditor::decode(rules, text).unwrap().code().unwrap_err();
        assert_eq!(why(Rules::CLASSIC, "b_g_.1"), EditError::Empty(vec![1, 3]));
        let repeated = why(Rules::BULLS, "0330.4");
        assert!(matches!(repeated, EditError::Invalid(CodeError::Repeated { name: "3", .. })));
    }
}

//! The row that the player is filling.

use crate::rules::{Clue, Code, CodeError, MAX_PEGS, PartialCode, Rules, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowEditor {
    rules: Rules,
    pegs: [Option<Symbol>; MAX_PEGS],
    held: [bool; MAX_PEGS],
    /// Where the next peg goes. It rests past the last place once the row is full.
    cursor: usize,
    /// The place just filled, while the cursor has not been moved since. Deleting and holding act
    /// on it, as Backspace does on the letter just typed.
    pub(crate) placed: Option<usize>,
}

/// Something that the player does to the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Put a peg at the cursor, and advance.
    Place(Symbol),
    /// Whatever a character key stands for.
    Key(char),
    /// A key that stands for a peg in the player's language.
    Letter(char, Symbol),
    /// Leave the place at the cursor empty, and advance.
    Skip,
    /// Put the peg at hand in every empty place, or in a full row in every place not held.
    Fill,
    /// The same with a peg from the palette.
    FillWith(Symbol),
    /// Put a peg in a given place.
    Drop(usize, Symbol),
    Swap(usize, usize),
    Choose(usize),
    Left,
    Right,
    Delete,
    /// Hold the peg at hand, so that it carries into the next row, or let it go.
    Hold,
    /// The same for the peg in a given place.
    HoldAt(usize),
    /// Copy a code into the places that are not held.
    Copy(Code),
    /// Make the row exactly this code.
    Replace(Code),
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
    NothingToFillWith,
    UnknownKey(CodeError),
    /// A clue, and not the row, was being typed.
    Clue(Clue),
    Nothing,
}

impl Edited {
    /// Whether the edit was turned down, which the player must see.
    pub fn is_refusal(&self) -> bool {
        !matches!(self, Self::Place(_) | Self::Row(_) | Self::Clue(_) | Self::Nothing)
    }
}

impl RowEditor {
    pub fn new(rules: Rules) -> Self {
        Self { rules, pegs: [None; MAX_PEGS], held: [false; MAX_PEGS], cursor: 0, placed: None }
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

    pub fn is_empty(&self) -> bool {
        self.pegs == [None; MAX_PEGS]
    }

    pub fn pegs(&self) -> PartialCode {
        PartialCode::from_fn(self.rules, |place| self.pegs[place])
    }

    /// Makes the row just these pegs. One that stays where it was stays held.
    pub(crate) fn set(&mut self, pegs: PartialCode) {
        for place in self.places() {
            self.held[place] &= self.pegs[place] == pegs.peg(place);
            self.pegs[place] = pegs.peg(place);
        }
        (self.cursor, self.placed) = (self.next_empty(0), None);
    }

    pub fn apply(&mut self, edit: Edit) -> Edited {
        let last = self.rules.pegs() - 1;
        let touched = match edit {
            Edit::Key(key) => return self.press(key),
            Edit::Skip => {
                let Some(place) = self.cursor() else { return Edited::RowIsFull };
                self.held[place] = false;
                self.put(place, None);
                place
            }
            Edit::Fill => {
                let peg = self.peg_at_hand(true).and_then(|place| self.pegs[place]);
                return peg.map_or(Edited::NothingToFillWith, |symbol| self.fill(symbol));
            }
            Edit::FillWith(symbol) => return self.fill(symbol),
            Edit::Place(symbol) | Edit::Letter(_, symbol) => match self.cursor() {
                Some(place) => return self.apply(Edit::Drop(place, symbol)),
                None => return Edited::RowIsFull,
            },
            Edit::Drop(place, symbol) => {
                let place = place.min(last);
                self.put(place, Some(symbol));
                place
            }
            Edit::Swap(from, to) => {
                let (from, to) = (from.min(last), to.min(last));
                self.pegs.swap(from, to);
                self.held.swap(from, to);
                (self.cursor, self.placed) = (self.next_empty(0), Some(to));
                to
            }
            Edit::Choose(place) => {
                (self.cursor, self.placed) = (place.min(last), None);
                self.cursor
            }
            Edit::Left => return self.apply(Edit::Choose(self.cursor.saturating_sub(1))),
            Edit::Right => return self.apply(Edit::Choose(self.cursor + 1)),
            Edit::Delete => {
                // Held pegs go last, so that deleting what was typed leaves them standing.
                let Some(place) = self
                    .placed
                    .filter(|&it| !self.held[it])
                    .or(self.peg_at_hand(false))
                    .or(self.peg_at_hand(true))
                else {
                    return Edited::RowIsEmpty;
                };
                (self.pegs[place], self.held[place], self.placed) = (None, false, None);
                let is_cleared = self.peg_at_hand(false).is_none();
                self.cursor = if is_cleared { self.next_empty(0) } else { place.min(self.cursor) };
                place
            }
            Edit::Hold => return self.hold(self.peg_at_hand(true)),
            Edit::HoldAt(place) => return self.hold(Some(place.min(last))),
            Edit::Copy(code) | Edit::Replace(code) => {
                return self.copy(code, matches!(edit, Edit::Copy(_)));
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
        (self.cursor, self.placed) = (self.next_empty(0), None);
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

    fn press(&mut self, key: char) -> Edited {
        let edit = match (self.rules.symbol_for_key(key), key.to_ascii_lowercase()) {
            (Some(symbol), _) => Edit::Place(symbol),
            (_, 'h') => Edit::Hold,
            (_, 'f') if self.rules.repeats() => Edit::Fill,
            _ if key.is_alphanumeric() => {
                return Edited::UnknownKey(self.rules.unknown_symbol(key.to_string()));
            }
            _ => return Edited::Nothing,
        };
        self.apply(edit)
    }

    fn put(&mut self, place: usize, peg: Option<Symbol>) {
        let overwrites = std::mem::replace(&mut self.pegs[place], peg).is_some();
        self.placed = Some(place);
        // Typing runs on to the next hole, or else through the pegs of a row that was full.
        let onward = || place + 1..self.rules.pegs();
        let hole = onward().find(|&next| self.pegs[next].is_none());
        let peg = onward().find(|&next| !self.held[next]).filter(|_| overwrites);
        self.cursor = hole.or(peg).unwrap_or_else(|| self.next_empty(0));
    }

    fn hold(&mut self, place: Option<usize>) -> Edited {
        let Some(place) = place.filter(|&it| self.pegs[it].is_some()) else {
            return Edited::NothingToHold;
        };
        self.held[place] ^= true;
        Edited::Place(self.place(place))
    }

    fn fill(&mut self, symbol: Symbol) -> Edited {
        let is_full = self.places().all(|place| self.pegs[place].is_some());
        for place in self.places() {
            if self.pegs[place].is_none() || (is_full && !self.held[place]) {
                self.pegs[place] = Some(symbol);
            }
        }
        (self.cursor, self.placed) = (self.rules.pegs(), None);
        self.whole_row()
    }

    fn whole_row(&self) -> Edited {
        Edited::Row(self.pegs.iter().flatten().copied().collect())
    }

    fn copy(&mut self, code: Code, keep_held: bool) -> Edited {
        for (place, symbol) in self.places().zip(code.symbols()) {
            self.held[place] &= keep_held || self.pegs[place] == Some(symbol);
            if !self.held[place] {
                self.pegs[place] = Some(symbol);
            }
        }
        self.cursor = self.places().find(|&place| !self.held[place]).unwrap_or(self.rules.pegs());
        self.placed = None;
        self.whole_row()
    }

    fn next_empty(&self, from: usize) -> usize {
        let pegs = self.rules.pegs();
        (from..pegs).chain(0..from).find(|&place| self.pegs[place].is_none()).unwrap_or(pegs)
    }

    /// The peg just placed, or the one at the cursor, or else the nearest before it, or after it.
    fn peg_at_hand(&self, even_held: bool) -> Option<usize> {
        let (before, after) =
            (self.places().take(self.cursor + 1), self.places().skip(self.cursor));
        self.placed.into_iter().chain(before.rev()).chain(after).find(|&place| {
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
        assert_eq!(after("bg*__.2", &[Edit::Delete, Edit::Delete]), "____.0");
        assert_eq!(after("bg*__.2", &[Edit::Left, Edit::Delete]), "b___.1");
    }

    fn keys(typed: &str) -> Vec<Edit> {
        typed.chars().map(|key| if key == '<' { Edit::Delete } else { Edit::Key(key) }).collect()
    }

    #[test]
    fn an_emptied_row_fills_from_the_left() {
        assert_eq!(after("bwgy.0", &keys("<<<<rogb")), "rogb.4");
        assert_eq!(after("bwgy.2", &keys("<<<<rogb")), "rogb.4");
        assert_eq!(after("bwgy.0", &keys("<<")), "__gy.0");
    }

    #[test]
    fn delete_and_hold_act_on_the_peg_just_placed() {
        assert_eq!(after("bwgy.1", &keys("r<")), "b_gy.1");
        assert_eq!(after("bwgy.1", &keys("rh")), "br*gy.2");
        assert_eq!(after("b_gy.1", &keys("r<")), "b_gy.1");
        assert_eq!(after("bwgy.1", &[place('r'), Edit::Right, Edit::Delete]), "brg_.3");
    }

    #[test]
    fn fill_takes_the_empty_places_and_then_all_that_are_not_held() {
        assert_eq!(after("____.0", &keys("bwf")), "bwww.4");
        assert_eq!(after("r*gbw.4", &keys("f")), "r*www.4");
    }

    #[test]
    fn a_long_press_names_its_own_peg_and_leaves_the_cursor_to_typing() {
        let red = Rules::CLASSIC.symbols().last().unwrap();
        assert_eq!(after("b___.1", &[Edit::FillWith(red)]), "brrr.4");
        assert_eq!(after("b*wgy.4", &[Edit::FillWith(red)]), "b*rrr.4");
        assert_eq!(after("bw__.2", &[Edit::HoldAt(0)]), "b*w__.2");
        assert_eq!(after("b*w__.2", &[Edit::HoldAt(0), Edit::HoldAt(3)]), "bw__.2");
    }

    #[test]
    fn a_refusal_changes_nothing() {
        for (start, key) in [("bwgy.4", 'r'), ("b___.1", 'k'), ("____.0", 'f'), ("____.0", 'h')] {
            let mut editor = RowEditor::decode(Rules::CLASSIC, start).unwrap();
            assert!(editor.apply(Edit::Key(key)).is_refusal());
            assert_eq!(editor.encode(), start);
        }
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

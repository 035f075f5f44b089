use std::fmt::{self, Write};

use super::{Code, CodeError, MAX_SYMBOLS, Rules, Symbol};

/// A code of which some places may still be open. It displays as `b??y`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct PartialCode {
    /// It has the first symbol in every open place.
    code: Code,
    /// A bit for each open place.
    open: u8,
}

impl From<Code> for PartialCode {
    fn from(code: Code) -> Self {
        Self { code, open: 0 }
    }
}

impl PartialCode {
    /// The symbols must be those of the rules. Like a row being filled, it may repeat any of them.
    pub(crate) fn from_fn(rules: Rules, peg_at: impl Fn(usize) -> Option<Symbol>) -> Self {
        let code = Code::from_fn(rules, |place| peg_at(place).map_or(0, Symbol::index));
        let open = (0..rules.pegs()).filter(|&place| peg_at(place).is_none());
        Self { code, open: open.fold(0, |bits, place| bits | 1 << place) }
    }

    /// Some symbols of the rules, from the left, if a code can have them.
    pub(super) fn of(rules: Rules, pegs: &[Option<Symbol>]) -> Result<Self, CodeError> {
        if pegs.len() != rules.pegs() {
            return Err(CodeError::Length { expected: rules.pegs(), found: pegs.len() });
        }
        let partial = Self::from_fn(rules, |place| pegs[place]);
        match rules.symbols().find(|it| !rules.repeats() && partial.tally()[it.index()] > 1) {
            Some(symbol) => Err(CodeError::Repeated { name: symbol.name(), symbol }),
            None => Ok(partial),
        }
    }

    pub fn peg(self, place: usize) -> Option<Symbol> {
        self.code.symbols().nth(place).filter(|_| self.open >> place & 1 == 0)
    }

    /// Each peg, after its place.
    pub fn placed(self) -> impl Iterator<Item = (usize, Symbol)> {
        self.code.symbols().enumerate().filter(move |(place, _)| self.open >> place & 1 == 0)
    }

    /// The code, once no place is open.
    pub fn whole(self) -> Option<Code> {
        (self.open == 0).then_some(self.code)
    }

    pub fn is_empty(self) -> bool {
        self.placed().next().is_none()
    }

    /// How many of its pegs a code has too, in the same places.
    pub(crate) fn kept_by(self, code: Code) -> usize {
        self.placed().filter(|&(place, symbol)| code.index_at(place) == symbol.index()).count()
    }

    pub(crate) fn tally(self) -> [u8; MAX_SYMBOLS] {
        let mut tally = self.code.tally();
        tally[0] -= self.open.count_ones() as u8;
        tally
    }
}

impl fmt::Display for PartialCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |place| self.peg(place).map_or('?', Symbol::letter);
        (0..self.code.pegs()).try_for_each(|place| f.write_char(letter(place)))
    }
}

impl fmt::Debug for PartialCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

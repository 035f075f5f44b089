use std::{
    error::Error,
    fmt::{self, Write},
};

use super::{MAX_PEGS, MAX_SYMBOLS, Rules, Symbol, SymbolOrder};

/// A secret or a guess. Codes sort by symbol, leftmost peg first, and display in the short form.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Code {
    /// Four bits a peg, the leftmost peg highest.
    packed: u32,
    pegs: u8,
    order: SymbolOrder,
}

impl Code {
    /// Builds a code from symbol indexes that the caller knows to fit the rules.
    pub(crate) fn from_fn(rules: Rules, mut index_at: impl FnMut(usize) -> usize) -> Self {
        let packed = (0..rules.pegs())
            .fold(0, |bits, place| bits | (index_at(place) as u32) << shift(place));
        Self { packed, pegs: rules.pegs() as u8, order: rules.order }
    }

    /// Whether a clue between this code and another means anything: they are as long, and their
    /// symbols are in the same order.
    #[inline]
    pub(super) fn is_comparable(self, other: Self) -> bool {
        self.pegs == other.pegs && self.order == other.order
    }

    #[inline]
    pub(crate) fn pegs(self) -> usize {
        self.pegs.into()
    }

    /// The index of the symbol in a place.
    #[inline]
    pub(crate) fn index_at(self, place: usize) -> usize {
        (self.packed >> shift(place) & 0xf) as usize
    }

    /// A number that tells it from the other codes of its rules.
    #[inline]
    pub(crate) fn bits(self) -> u32 {
        self.packed
    }

    /// How many pegs show each symbol.
    pub(crate) fn tally(self) -> [u8; MAX_SYMBOLS] {
        let mut tally = [0; MAX_SYMBOLS];
        (0..self.pegs()).for_each(|place| tally[self.index_at(place)] += 1);
        tally
    }

    /// How many different symbols it has.
    pub(crate) fn variety(self) -> usize {
        self.tally().iter().filter(|&&copies| copies > 0).count()
    }

    /// Its pegs, from the left.
    pub fn symbols(self) -> impl Iterator<Item = Symbol> + Clone {
        (0..self.pegs()).map(move |place| self.order.symbol(self.index_at(place)))
    }
}

#[inline]
fn shift(place: usize) -> usize {
    28 - 4 * place
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbols().try_for_each(|symbol| f.write_char(symbol.letter()))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Rules {
    /// The code that some symbols make, from the left, if these rules allow it.
    ///
    /// ```
    /// let rules = mastermind::Rules::CLASSIC;
    /// let first_four: Vec<_> = rules.symbols().take(4).collect();
    /// assert_eq!(rules.code_of(&first_four)?.to_string(), "bwgy");
    /// # Ok::<(), mastermind::CodeError>(())
    /// ```
    pub fn code_of(self, symbols: &[Symbol]) -> Result<Code, CodeError> {
        let own = |symbol: Symbol| self.symbols().find(|it| it.looks_like(symbol));
        if let Some(stranger) = symbols.iter().find(|&&symbol| own(symbol).is_none()) {
            return Err(self.unknown_symbol(stranger.name().to_owned()));
        }
        if symbols.len() != self.pegs() {
            return Err(CodeError::Length { expected: self.pegs(), found: symbols.len() });
        }
        let repeated =
            (1..symbols.len()).find(|&i| symbols[..i].iter().any(|it| it.looks_like(symbols[i])));
        match repeated {
            Some(place) if !self.repeats() => {
                Err(CodeError::Repeated { name: symbols[place].name(), symbol: symbols[place] })
            }
            _ => Ok(Code::from_fn(self, |place| own(symbols[place]).map_or(0, Symbol::index))),
        }
    }

    /// Checks a code that may have been made under other rules, and gives it as one under these.
    pub(crate) fn check(self, code: Code) -> Result<Code, CodeError> {
        // The solver checks every guess, and nearly all are its own.
        if (code.order, code.pegs()) == (self.order, self.pegs()) {
            let (tally, most) = (code.tally(), if self.repeats() { u8::MAX } else { 1 });
            if tally[self.colors()..].iter().all(|&it| it == 0)
                && tally.iter().all(|&it| it <= most)
            {
                return Ok(code);
            }
        }
        let symbols: [_; MAX_PEGS] =
            std::array::from_fn(|place| code.order.symbol(code.index_at(place)));
        self.code_of(&symbols[..code.pegs()])
    }

    pub(crate) fn unknown_symbol(self, text: String) -> CodeError {
        CodeError::UnknownSymbol { text, word: None, rules: self }
    }
}

/// Why something is not a code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeError {
    /// A letter or name is not one of the game's symbols.
    #[non_exhaustive]
    UnknownSymbol {
        /// The letter or name.
        text: String,
        /// The word that the letter is in.
        word: Option<String>,
        /// The rules that lack it.
        rules: Rules,
    },
    /// There are too few or too many pegs.
    #[non_exhaustive]
    Length {
        /// The pegs in a code.
        expected: usize,
        /// The pegs given.
        found: usize,
    },
    /// A symbol appears twice in a game without repeats.
    #[non_exhaustive]
    Repeated {
        /// Its name in English.
        name: &'static str,
        /// The symbol.
        symbol: Symbol,
    },
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownSymbol { text, .. } => write!(f, "{text:?} is not a symbol in this game"),
            Self::Length { expected, found } => {
                write!(f, "a code has {expected} pegs, and this has {found}")
            }
            Self::Repeated { name, .. } => {
                write!(f, "{name} is repeated, and this game has no repeats")
            }
        }
    }
}

impl Error for CodeError {}

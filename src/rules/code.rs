use std::fmt::{self, Write};

use super::{Alphabet, MAX_SYMBOLS, Rules, Symbol};
use crate::words;

/// A secret or a guess. Codes sort by symbol, leftmost peg first, and display in the short form.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Code {
    /// Four bits a peg, the leftmost peg highest.
    packed: u32,
    pegs: u8,
    alphabet: Alphabet,
}

impl Code {
    /// Builds a code from symbol indexes that the caller knows to fit the rules.
    pub(crate) fn from_fn(rules: Rules, mut index_at: impl FnMut(usize) -> usize) -> Self {
        let packed = (0..rules.pegs())
            .fold(0, |bits, place| bits | (index_at(place) as u32) << shift(place));
        Self { packed, pegs: rules.pegs() as u8, alphabet: rules.alphabet() }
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

    /// How many pegs show each symbol.
    pub(crate) fn tally(self) -> [u8; MAX_SYMBOLS] {
        let mut tally = [0; MAX_SYMBOLS];
        (0..self.pegs()).for_each(|place| tally[self.index_at(place)] += 1);
        tally
    }

    #[doc(hidden)]
    pub fn symbols(self) -> impl Iterator<Item = Symbol> + Clone {
        (0..self.pegs()).map(move |place| Symbol::new(self.alphabet, self.index_at(place)))
    }

    /// `blue, blue, yellow, red`.
    #[doc(hidden)]
    pub fn spoken(self) -> String {
        self.symbols().map(|symbol| symbol.to_string()).collect::<Vec<_>>().join(", ")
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
    /// Reads a code in any letter case, as letters or whole color names, with or without spaces
    /// or commas between the pegs.
    pub fn parse_code(self, text: &str) -> Result<Code, CodeError> {
        let mut symbols = Vec::new();
        // Standing alone, "sky" is not a name but a code of three pegs.
        let is_short_form =
            text.trim_matches(is_separator).len() == self.pegs() && self.colors() == MAX_SYMBOLS;
        for word in text.split(is_separator) {
            let is_named = |symbol: &Symbol| word.eq_ignore_ascii_case(symbol.name());
            // Every name is tried, so that "sky" in Classic is reported whole and not as "s".
            let named = (0..MAX_SYMBOLS).map(|i| Symbol::new(self.alphabet(), i)).find(is_named);
            if let Some(symbol) = named.filter(|_| !is_short_form) {
                symbols.push(symbol);
                continue;
            }
            for letter in word.chars() {
                let symbol = self.symbols().find(|s| s.letter() == letter.to_ascii_lowercase());
                // A word longer than a code was meant as a name.
                let is_name = word.chars().count() > self.pegs();
                let culprit = || if is_name { word.to_owned() } else { letter.to_string() };
                symbols.push(symbol.ok_or_else(|| self.unknown_symbol(culprit()))?);
            }
        }
        self.code_of(&symbols)
    }

    /// Checks that symbols make a code under these rules.
    pub(crate) fn code_of(self, symbols: &[Symbol]) -> Result<Code, CodeError> {
        if let Some(stranger) = symbols.iter().find(|&&s| !self.symbols().any(|ours| ours == s)) {
            return Err(self.unknown_symbol(stranger.to_string()));
        }
        if symbols.len() != self.pegs() {
            return Err(CodeError::Length { expected: self.pegs(), found: symbols.len() });
        }
        let repeated = (1..symbols.len()).find(|&i| symbols[..i].contains(&symbols[i]));
        match repeated {
            Some(place) if !self.repeats() => {
                Err(CodeError::Repeated { name: symbols[place].name() })
            }
            _ => Ok(Code::from_fn(self, |place| symbols[place].index())),
        }
    }

    /// Checks a code that may have been made under other rules.
    pub(crate) fn check(self, code: Code) -> Result<Code, CodeError> {
        self.code_of(&code.symbols().collect::<Vec<_>>())
    }

    fn unknown_symbol(self, text: String) -> CodeError {
        CodeError::UnknownSymbol { text, rules: self }
    }
}

/// What people put between pegs, and the byte-order mark that editors put before them.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == '\u{feff}'
}

/// Why something is not a code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeError {
    /// A letter or name is not one of the game's symbols.
    #[non_exhaustive]
    UnknownSymbol { text: String, rules: Rules },
    /// There are too few or too many pegs.
    #[non_exhaustive]
    Length { expected: usize, found: usize },
    /// A symbol appears twice in a game without repeats.
    #[non_exhaustive]
    Repeated { name: &'static str },
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownSymbol { text, rules } => {
                let letters: Vec<_> = rules.symbols().map(|s| s.letter().to_string()).collect();
                let (text, noun) = (words::quoted(text), rules.alphabet().noun());
                write!(f, "{text} is not a {noun} in this game; use {}", letters.join(" "))
            }
            Self::Length { expected, found } => {
                write!(f, "a code has {expected} pegs, and this has {found}")
            }
            Self::Repeated { name } => {
                write!(f, "{name} is repeated, and this game has no repeats")
            }
        }
    }
}

impl std::error::Error for CodeError {}

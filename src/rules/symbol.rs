use super::MAX_SYMBOLS;

const COLOR_LETTERS: &[u8; MAX_SYMBOLS] = b"bwgyorpslk";
const COLOR_NAMES: [&str; MAX_SYMBOLS] =
    ["blue", "white", "green", "yellow", "orange", "red", "purple", "sky", "lilac", "black"];
const DIGIT_NAMES: [&str; MAX_SYMBOLS] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// What the pegs of a game show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Alphabet {
    /// Blue, white, green and so on.
    Colors,
    /// 0 to 9.
    Digits,
}

/// One color or digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Symbol {
    alphabet: Alphabet,
    index: u8,
}

impl Symbol {
    pub(crate) fn new(alphabet: Alphabet, index: usize) -> Self {
        debug_assert!(index < MAX_SYMBOLS);
        Self { alphabet, index: index as u8 }
    }

    #[doc(hidden)]
    pub fn alphabet(self) -> Alphabet {
        self.alphabet
    }

    /// Its position in the order of symbols, from 0.
    pub fn index(self) -> usize {
        self.index.into()
    }

    /// Its short form, such as `b` or `7`.
    pub fn letter(self) -> char {
        match self.alphabet {
            Alphabet::Colors => COLOR_LETTERS[self.index()].into(),
            Alphabet::Digits => (b'0' + self.index).into(),
        }
    }

    /// Its name in typed codes, such as `blue` or `7`.
    pub fn name(self) -> &'static str {
        match self.alphabet {
            Alphabet::Colors => COLOR_NAMES[self.index()],
            Alphabet::Digits => DIGIT_NAMES[self.index()],
        }
    }

    /// Whether a key places this symbol: its letter, or a color's number (the tenth is 0).
    pub(crate) fn has_key(self, key: char) -> bool {
        let number = char::from(b'0' + (self.index + 1) % 10);
        key.to_ascii_lowercase() == self.letter()
            || (self.alphabet == Alphabet::Colors && key == number)
    }
}

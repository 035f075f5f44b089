//! Reads codes, clues and rows as people type them.

use super::{Clue, ClueKind, Code, CodeError, MAX_PEGS, MAX_SYMBOLS, Mark, Row, Rules, Symbol};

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

    /// Reads a clue in the short form. Counts may be in any order, or two numbers such as `1,2`.
    pub fn parse_clue(self, text: &str) -> Result<Clue, ClueError> {
        let unreadable = || ClueError::Unreadable { text: text.to_owned(), kind: self.clues() };
        let pegs = self.pegs();
        let parts: Vec<_> = text.split(is_separator).filter(|part| !part.is_empty()).collect();
        let numbers: Option<Vec<u8>> = parts.iter().map(|part| part.parse().ok()).collect();
        let typed = match (self.clues(), numbers.as_deref()) {
            (ClueKind::Counts, Some(&[correct, misplaced])) => {
                [vec![Mark::Correct; correct.into()], vec![Mark::Misplaced; misplaced.into()]]
                    .concat()
            }
            (_, Some(_)) => return Err(unreadable()),
            (_, None) => {
                let all = [Mark::Absent, Mark::Misplaced, Mark::Correct];
                let mark = |c: char| all.into_iter().find(|m| m.letter() == c.to_ascii_lowercase());
                parts.concat().chars().map(mark).collect::<Option<_>>().ok_or_else(unreadable)?
            }
        };
        if typed.len() > pegs || (self.clues() == ClueKind::Places && typed.len() < pegs) {
            return Err(ClueError::Length { pegs, found: typed.len() });
        }
        let mut marks = [Mark::Absent; MAX_PEGS];
        marks[..typed.len()].copy_from_slice(&typed);
        Ok(Clue::new(self, marks))
    }

    /// Reads `GUESS=CLUE`, such as `bbww=cm`.
    pub fn parse_row(self, text: &str) -> Result<Row, RowError> {
        let (guess, clue) =
            text.split_once('=').ok_or_else(|| RowError::NoClue(text.to_owned()))?;
        Ok(Row {
            guess: self.parse_code(guess).map_err(RowError::Guess)?,
            clue: self.parse_clue(clue).map_err(RowError::Clue)?,
        })
    }
}

/// What people put between pegs, and the byte-order mark that editors put before them.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == '\u{feff}'
}

/// Why some text is not a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClueError {
    #[doc(hidden)]
    Unreadable { text: String, kind: ClueKind },
    #[doc(hidden)]
    Length { pegs: usize, found: usize },
}

/// Why some text is not a row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RowError {
    /// This text has no clue after its guess.
    NoClue(String),
    /// The guess cannot be read.
    Guess(CodeError),
    /// The clue cannot be read.
    Clue(ClueError),
}

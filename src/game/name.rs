/// The most characters in a player's name.
pub const LONGEST_NAME: usize = 16;

/// What a player of a match is called. It is one short line of text, safe to show and to share.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    Empty,
    TooLong,
    Unprintable,
    Same,
}

impl Name {
    pub fn new(typed: &str) -> Result<Self, NameError> {
        let name = typed.trim();
        // These would break the line, or reorder the words around the name.
        let is_unruly = |it: char| {
            it.is_control()
                || matches!(it, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        match name {
            "" => Err(NameError::Empty),
            _ if name.chars().nth(LONGEST_NAME).is_some() => Err(NameError::TooLong),
            _ if name.contains(is_unruly) => Err(NameError::Unprintable),
            _ => Ok(Self(name.to_owned())),
        }
    }

    pub fn pair([one, other]: [&str; 2]) -> Result<[Self; 2], NameError> {
        let pair = [Self::new(one)?, Self::new(other)?];
        if pair[0] == pair[1] { Err(NameError::Same) } else { Ok(pair) }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

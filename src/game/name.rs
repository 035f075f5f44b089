/// The most characters in a player's name.
pub const LONGEST_NAME: usize = 16;

/// What a player of a match is called. It is one short line of text, safe to show and to share.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    /// Or nothing of it shows.
    Empty,
    TooLong,
    Unprintable,
    Same,
}

impl Name {
    pub fn new(typed: &str) -> Result<Self, NameError> {
        let name = typed.trim();
        let is_unruly = |it| upsets_a_line(it) || matches!(it, '\u{200e}' | '\u{200f}');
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

    /// Stricter, for new names: they must be seen, and be seen to differ.
    pub fn typed_pair(typed: [&str; 2]) -> Result<[Self; 2], NameError> {
        let seen = typed.map(|name| name.replace(is_unseen, ""));
        Self::pair(typed).and_then(|pair| Self::pair([&seen[0], &seen[1]]).and(Ok(pair)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Whether a character would break a line, control a terminal, or reorder the words around it.
pub fn upsets_a_line(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Unicode's default ignorable characters, and the blank of Braille.
fn is_unseen(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{2800}'
        | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}'
        | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

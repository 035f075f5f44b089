//! Reads codes, clues and rows as people type them. docs/terminal.md lists the forms.

mod clues;
mod codes;
mod rows;

pub use clues::ClueError;
#[cfg(feature = "app")]
pub(crate) use clues::read_unfinished_clue;
pub(super) use codes::read_symbols;
pub use rows::RowError;

/// The text with plain characters for full-width ones and dashes, and without invisible marks.
fn plain(text: &str) -> String {
    const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;
    let simplify = |c: char| match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' => None,
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH),
        '、' => Some(','),
        '‐'..='―' | '−' => Some('-'),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    text.chars().filter_map(simplify).collect()
}

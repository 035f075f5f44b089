//! Small pieces of English shared by every sentence the game writes.

/// `1 guess`, `2 guesses`, `1,296 codes`.
pub fn count(number: usize, noun: &str) -> String {
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(number))
}

/// A number with thousands separators.
pub fn grouped(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn list(items: &[String]) -> String {
    joined(items, "and")
}

/// `a`, `a or b`, `a, b or c`.
pub fn alternatives(items: &[String]) -> String {
    joined(items, "or")
}

fn joined(items: &[String], conjunction: &str) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [rest @ .., last] => format!("{} {conjunction} {last}", rest.join(", ")),
    }
}

/// `row 1` or `rows 1 and 3`, from indexes that start at 0.
pub fn numbered(noun: &str, indexes: &[usize]) -> String {
    let numbers: Vec<_> = indexes.iter().map(|index| (index + 1).to_string()).collect();
    format!("{noun}{} {}", if indexes.len() == 1 { "" } else { "s" }, list(&numbers))
}

/// A small number in letters.
pub fn spelled(number: usize) -> String {
    let names =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    names.get(number).map_or_else(|| grouped(number), |&name| name.to_owned())
}

/// `4.34` for 434. Formatting floats instead would add some 10 KB to the page.
pub fn hundredths(number: i32) -> String {
    let (sign, size) = (if number < 0 { "-" } else { "" }, number.unsigned_abs());
    format!("{sign}{}.{:02}", size / 100, size % 100)
}

/// A clause, such as an error's message, as a sentence of its own.
pub fn sentence(clause: &dyn std::fmt::Display) -> String {
    capitalized(&format!("{clause}."))
}

/// The text with a capital first letter.
pub fn capitalized(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// A user's text, made safe to echo: short, and with no control characters to reach a terminal.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let shown: String =
        text.chars().take(LONGEST).map(|c| if c.is_control() { '?' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_agree_with_their_nouns() {
        assert_eq!(count(1, "guess"), "1 guess");
        assert_eq!(count(0, "guess"), "0 guesses");
        assert_eq!(count(1_000_020, "code"), "1,000,020 codes");
        assert_eq!(numbered("row", &[0, 1, 4]), "rows 1, 2 and 5");
    }

    #[test]
    fn echoed_text_is_short_and_inert() {
        assert_eq!(quoted("\u{1b}[2J"), "\"?[2J\"");
        assert_eq!(quoted(&"é".repeat(99)).chars().count(), 27);
    }
}

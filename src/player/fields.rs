use std::{
    fmt::{self, Display},
    str::FromStr,
};

use crate::rules::{Options, Rules, RulesError};

/// Names and values in the form of a URL query, `a=1&b=2`.
///
/// Saves have this form too. The page must read queries anyway, whereas a JSON library would add
/// about a sixth to its size.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    /// Any text parses: what makes no sense is left for the reader to ignore or refuse.
    pub fn parse(text: &str) -> Self {
        let pairs = text.split('&').filter(|pair| !pair.is_empty()).map(|pair| {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            (unescape(name).to_ascii_lowercase(), unescape(value))
        });
        Self(pairs.collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    /// Reads a field that may be left out. `None` means that it is there, and unreadable.
    pub fn optional<T>(&self, name: &str, read: &dyn Fn(&str) -> Option<T>) -> Option<Option<T>> {
        self.get(name).map_or(Some(None), |value| read(value).map(Some))
    }

    /// The items of a comma-separated field.
    pub fn list(&self, name: &str) -> impl Iterator<Item = &str> {
        self.get(name).unwrap_or_default().split(',').filter(|item| !item.is_empty())
    }

    pub fn rules(&self) -> Result<Rules, RulesError> {
        Options::read(|name| self.get(name))
    }

    /// Adds a field. Values are the game's own notation, which needs no escaping.
    pub fn put(&mut self, name: &str, value: &dyn Display) {
        self.0.push((name.to_owned(), value.to_string()));
    }

    /// Adds a field whose presence is its value.
    pub fn put_flag(&mut self, name: &str, is_on: bool) {
        if is_on {
            self.put(name, &"");
        }
    }

    pub fn put_list(&mut self, name: &str, items: impl Iterator<Item = impl Display>) {
        self.put(name, &items.map(|item| item.to_string()).collect::<Vec<_>>().join(","));
    }

    pub fn put_rules(&mut self, rules: Rules) {
        for (name, value) in Options::of(rules).differences() {
            self.put(name, &value);
        }
    }
}

impl Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, value)) in self.0.iter().enumerate() {
            let before = if index == 0 { "" } else { "&" };
            write!(f, "{before}{name}{}{value}", if value.is_empty() { "" } else { "=" })?;
        }
        Ok(())
    }
}

/// Undoes `+` and `%XX`, leaving a broken escape as it stands.
fn unescape(text: &str) -> String {
    let mut bytes = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    while let [byte, after @ ..] = rest {
        rest = after;
        let hex = |index: usize| char::from(*after.get(index)?).to_digit(16);
        bytes.push(match (byte, hex(0), hex(1)) {
            (b'%', Some(high), Some(low)) => {
                rest = &after[2..];
                (high * 16 + low) as u8
            }
            (b'+', ..) => b' ',
            _ => *byte,
        });
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

use std::{
    fmt::{self, Display},
    str::FromStr,
};

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use crate::rules::{Rules, RulesError, options::Options};

/// What would change a value's meaning. Commas and `=` stay as they are, so that saves can be read.
const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'%').add(b'&').add(b'+');

/// Names and values in the form of a URL query, `a=1&b=2`. Saves have this form too.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    /// Any text parses: what makes no sense is left for the reader to ignore or refuse.
    pub fn parse(text: &str) -> Self {
        let pairs = form_urlencoded::parse(text.as_bytes());
        Self(pairs.map(|(name, value)| (name.to_ascii_lowercase(), value.into_owned())).collect())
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

    /// The same, for a value that knows how to read itself.
    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<Option<T>> {
        self.optional(name, &|text| text.parse().ok())
    }

    /// The items of a comma-separated field.
    pub fn list(&self, name: &str) -> impl Iterator<Item = &str> {
        self.get(name).unwrap_or_default().split(',').filter(|item| !item.is_empty())
    }

    pub fn rules(&self) -> Result<Rules, RulesError> {
        Options::read(|name| self.get(name))
    }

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
        for (name, value) in Options::write(rules) {
            self.put(name, &value);
        }
    }
}

impl Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, value)) in self.0.iter().enumerate() {
            let before = if index == 0 { "" } else { "&" };
            let between = if value.is_empty() { "" } else { "=" };
            write!(f, "{before}{name}{between}{}", utf8_percent_encode(value, ESCAPED))?;
        }
        Ok(())
    }
}

use super::{Fields, Save};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub fn key(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// The player's preferences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    /// Whether letter and number keys place pegs.
    pub character_keys: bool,
}

impl Settings {
    pub const SLOT: &str = "settings";
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: Theme::System, character_keys: true }
    }
}

impl Save for Settings {
    fn write(&self, fields: &mut Fields) {
        fields.put("theme", &self.theme.key());
        fields.put_flag("nokeys", !self.character_keys);
    }

    fn read(fields: &Fields) -> Option<Self> {
        Some(Self {
            theme: Theme::ALL.into_iter().find(|theme| fields.get("theme") == Some(theme.key()))?,
            character_keys: !fields.has("nokeys"),
        })
    }
}

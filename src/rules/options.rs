//! Presets, and the options that turn one into a custom game.

use std::{fmt, ops::RangeInclusive};

use super::{Alphabet, ClueKind, MAX_GUESSES, MAX_PEGS, MAX_SYMBOLS, Rules};
use crate::words;

/// A rule set with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    /// Its name in a URL or a command.
    pub key: &'static str,
    pub title: &'static str,
    pub rules: Rules,
}

impl Preset {
    pub const ALL: [Self; 4] = [
        Self { key: "classic", title: "Classic", rules: Rules::CLASSIC },
        Self { key: "super", title: "Super", rules: Rules::SUPER },
        Self { key: "bulls", title: "Bulls and Cows", rules: Rules::BULLS },
        Self { key: "digits", title: "Digits", rules: Rules::DIGITS },
    ];

    /// The preset that these rules are, if any.
    pub fn of(rules: Rules) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.rules == rules)
    }
}

/// Rules that are still being chosen, and may not make a game yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options(Rules);

impl Options {
    /// The options' names in a URL, a command and a save, in the order in which they apply.
    pub const NAMES: [&'static str; 6] = ["rules", "pegs", "colors", "guesses", "repeats", "clues"];
    pub const PEGS: RangeInclusive<u8> = 2..=MAX_PEGS as u8;
    pub const COLORS: RangeInclusive<u8> = 2..=MAX_SYMBOLS as u8;
    pub const GUESSES: RangeInclusive<u8> = 1..=MAX_GUESSES as u8;

    pub fn of(rules: Rules) -> Self {
        Self(rules)
    }

    /// The rules that result from whichever options `value_of` knows, starting from Classic.
    pub fn read<'a>(value_of: impl Fn(&str) -> Option<&'a str>) -> Result<Rules, RulesError> {
        let mut options = Self(Rules::CLASSIC);
        for name in Self::NAMES {
            if let Some(value) = value_of(name) {
                options.set(name, value)?;
            }
        }
        options.rules()
    }

    /// Sets one of [`Self::NAMES`]. Choosing a preset resets the others.
    pub fn set(&mut self, name: &'static str, value: &str) -> Result<(), RulesError> {
        let refuse = |allowed: &str| RulesError::Value {
            name,
            value: value.to_owned(),
            allowed: allowed.to_owned(),
        };
        let is = |key: &str| value.trim().eq_ignore_ascii_case(key);
        let number = |range: RangeInclusive<u8>| {
            let number = value.trim().parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| refuse(&format!("{} to {}", range.start(), range.end())))
        };
        let rules = &mut self.0;
        match name {
            "pegs" => rules.pegs = number(Self::PEGS)?,
            "colors" => rules.colors = number(Self::COLORS)?,
            "guesses" => rules.guesses = number(Self::GUESSES)?,
            "repeats" => rules.repeats = parse_switch(value).ok_or_else(|| refuse("yes or no"))?,
            "clues" => {
                let kind = [ClueKind::Counts, ClueKind::Places].into_iter().find(|k| is(k.key()));
                rules.clues = kind.ok_or_else(|| refuse("counts or places"))?;
            }
            _ => {
                let preset = Preset::ALL.into_iter().find(|preset| is(preset.key));
                *rules = preset.ok_or_else(|| refuse("classic, super, bulls or digits"))?.rules;
            }
        }
        Ok(())
    }

    /// The value of one of [`Self::NAMES`], as [`Self::set`] reads it.
    pub fn get(self, name: &str) -> String {
        match name {
            "pegs" => self.0.pegs.to_string(),
            "colors" => self.0.colors.to_string(),
            "guesses" => self.0.guesses.to_string(),
            "repeats" => if self.0.repeats { "yes" } else { "no" }.to_owned(),
            "clues" => self.0.clues.key().to_owned(),
            _ => self.base().key.to_owned(),
        }
    }

    /// The preset, and each option that differs from it.
    pub fn differences(self) -> Vec<(&'static str, String)> {
        let base = Self(self.base().rules);
        let mut values = Vec::new();
        for name in Self::NAMES {
            if name == "rules" || self.get(name) != base.get(name) {
                values.push((name, self.get(name)));
            }
        }
        values
    }

    pub fn alphabet(self) -> Alphabet {
        self.0.alphabet
    }

    pub fn rules(self) -> Result<Rules, RulesError> {
        let Rules { pegs, colors, repeats, alphabet, .. } = self.0;
        if repeats || colors >= pegs {
            Ok(self.0)
        } else {
            Err(RulesError::TooFewSymbols { pegs, colors, alphabet })
        }
    }

    fn base(self) -> Preset {
        let [classic, _, bulls, _] = Preset::ALL;
        let same_symbols = if self.0.alphabet == Alphabet::Colors { classic } else { bulls };
        Preset::of(self.0).unwrap_or(same_symbols)
    }
}

#[doc(hidden)]
impl Rules {
    /// The rules in 15 bits, as challenge links hold them.
    pub(crate) fn to_bits(self) -> u16 {
        u16::from(self.pegs - 2)
            | u16::from(self.colors) << 3
            | u16::from(self.guesses) << 7
            | u16::from(self.repeats) << 12
            | u16::from(self.clues == ClueKind::Places) << 13
            | u16::from(self.alphabet == Alphabet::Digits) << 14
    }

    pub(crate) fn from_bits(bits: u16) -> Option<Self> {
        let field = |shift: u16, width: u16| (bits >> shift & ((1 << width) - 1)) as u8;
        let within = |range: RangeInclusive<u8>, value| range.contains(&value).then_some(value);
        let rules = Self {
            pegs: within(Options::PEGS, field(0, 3) + 2)?,
            colors: within(Options::COLORS, field(3, 4))?,
            guesses: within(Options::GUESSES, field(7, 5))?,
            repeats: field(12, 1) == 1,
            clues: if field(13, 1) == 1 { ClueKind::Places } else { ClueKind::Counts },
            alphabet: if field(14, 1) == 1 { Alphabet::Digits } else { Alphabet::Colors },
        };
        Options(rules).rules().ok()
    }

    /// The preset's title, or `Custom`.
    pub fn title(self) -> &'static str {
        Preset::of(self).map_or("Custom", |preset| preset.title)
    }

    /// The rules in one line: `4 pegs · 6 colors · 10 guesses`.
    pub fn summary(self) -> String {
        format!(
            "{} pegs · {} {}s · {}{}{}",
            self.pegs,
            self.colors,
            self.alphabet.noun(),
            words::count(self.guesses(), "guess"),
            if self.repeats { "" } else { " · no repeats" },
            if self.clues == ClueKind::Places { " · clues by place" } else { "" },
        )
    }
}

/// Reads `1`, `true`, `yes` or `on`, and their opposites, in any letter case.
pub fn parse_switch(text: &str) -> Option<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "1" | "true" | "yes" | "on" => Some(true),
        "0" | "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

/// Why options do not make a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RulesError {
    Value { name: &'static str, value: String, allowed: String },
    TooFewSymbols { pegs: u8, colors: u8, alphabet: Alphabet },
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value { name, value, allowed } => {
                write!(f, "{name} must be {allowed}, not {}", words::quoted(value))
            }
            Self::TooFewSymbols { pegs, colors, alphabet } => {
                let noun = alphabet.noun();
                write!(f, "with no repeats, {pegs} pegs need at least {pegs} {noun}s, not {colors}")
            }
        }
    }
}

impl std::error::Error for RulesError {}

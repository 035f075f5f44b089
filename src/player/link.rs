use super::Fields;
use crate::{
    rules::{Code, Options, Rules, parse_switch},
    words,
};

/// What the query of the page's URL asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub cheat: bool,
    pub rules: Option<Rules>,
    /// A code under `rules`, or under Classic if the link names none.
    pub secret: Option<Code>,
    /// One sentence for each value that was left out as bad.
    pub problems: Vec<String>,
}

impl Link {
    pub fn parse(query: &str) -> Self {
        let fields = Fields::parse(query.trim_start_matches('?'));
        let mut link = Self::default();
        if let Some(value) = fields.get("cheat") {
            match parse_switch(value).or(value.is_empty().then_some(true)) {
                Some(cheat) => link.cheat = cheat,
                None => {
                    link.refuse(&format!("cheat must be on or off, not {}", words::quoted(value)))
                }
            }
        }
        match fields.rules() {
            Ok(rules) => {
                match fields.get("secret").map(|text| (text, rules.parse_code(text))) {
                    Some((_, Ok(secret))) => link.secret = Some(secret),
                    Some((text, Err(error))) => {
                        link.refuse(&format!(
                            "the secret {} is no code: {error}",
                            words::quoted(text)
                        ));
                    }
                    None => {}
                }
                let names_rules = Options::NAMES.iter().any(|name| fields.has(name));
                link.rules = names_rules.then_some(rules);
            }
            Err(error) => link.refuse(&error.to_string()),
        }
        link
    }

    /// The query that asks for the same, without its `?`.
    pub fn query(&self) -> String {
        let mut fields = self.game_fields();
        fields.put_flag("cheat", self.cheat);
        fields.to_string()
    }

    /// The name under which a screen saves its game. Each link to particular rules or a particular
    /// secret has its own, so that opening one never displaces a game in progress.
    pub fn slot(&self, screen: &str) -> String {
        match (self.rules, self.secret) {
            (None, None) => screen.to_owned(),
            _ => format!("{screen}:{}", self.game_fields()),
        }
    }

    /// The same, for a screen that takes a link's rules but not its secret.
    pub fn slot_by_rules(&self, screen: &str) -> String {
        self.with_rules(self.rules).slot(screen)
    }

    /// The same link, asking for other rules or none, and for no secret.
    pub fn with_rules(&self, rules: Option<Rules>) -> Self {
        Self { cheat: self.cheat, rules, ..Self::default() }
    }

    fn game_fields(&self) -> Fields {
        let mut fields = Fields::default();
        if let Some(rules) = self.rules {
            fields.put_rules(rules);
        }
        if let Some(secret) = self.secret {
            fields.put("secret", &secret);
        }
        fields
    }

    fn refuse(&mut self, reason: &str) {
        self.problems.push(format!("Part of this link was ignored: {reason}."));
    }
}

use rand::Rng;

use super::Query;
use crate::{
    game::{Duel, FitCheck, Moment, Rung, Solo},
    round::Difficulty,
    rules::{
        Code, CodeError, Rules, RulesError,
        options::{Options, keyword, switch},
    },
};

/// Chat apps take a sentence's last mark for part of the link before it.
const CLOSING_MARKS: [char; 7] = ['.', ',', ';', ':', '!', ')', ']'];

/// What the query of the page's URL asks for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub cheat: bool,
    pub rules: Option<Rules>,
    /// A code under `rules`, or under Classic if the link names none.
    pub secret: Option<Code>,
    /// Which of several games under these rules it is, from 2. They differ in their difficulty.
    pub number: Option<u8>,
    /// A language tag, whether or not there is a catalog for it.
    pub language: Option<String>,
    /// It goes before the player's setting.
    pub fit_check: Option<FitCheck>,
}

/// A value that was left out as bad.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkProblem {
    Option(RulesError),
    Secret { text: String, error: CodeError },
}

impl Link {
    /// What a query asks for, and what was wrong with the rest of it.
    pub fn parse(query: &str) -> (Self, Vec<LinkProblem>) {
        let query = Query::parse(query.trim_start_matches('?').trim_end_matches(CLOSING_MARKS));
        let is_tag =
            |tag: &&str| tag.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        let language = query.get("lang").filter(is_tag).map(str::to_owned);
        let mut link = Self { language, ..Self::default() };
        let mut problems = Vec::new();
        match query.get("cheat").map(|value| (value, switch("cheat", value, ["on", "off"]))) {
            Some(("", _) | (_, Ok(true))) => link.cheat = true,
            Some((_, Err(error))) => problems.push(LinkProblem::Option(error)),
            _ => {}
        }
        match query.get("fit").map(|value| keyword("fit", value, &FitCheck::ALL, FitCheck::key)) {
            Some(Ok(fit_check)) => link.fit_check = Some(fit_check),
            Some(Err(error)) => problems.push(LinkProblem::Option(error)),
            None => {}
        }
        let (rules, errors) = Options::read_leniently(|name| query.get(name));
        let named = Options::NAMES.iter().filter(|name| query.has(name)).count();
        link.rules = (named > errors.len()).then_some(rules);
        link.number = query.number("game").filter(|&it| it > 1 && link.rules.is_some());
        problems.extend(errors.into_iter().map(LinkProblem::Option));
        match query.get("secret").map(|text| (text.to_owned(), rules.parse_code(text))) {
            Some((_, Ok(secret))) => link.secret = Some(secret),
            Some((text, Err(error))) => problems.push(LinkProblem::Secret { text, error }),
            None => {}
        }
        (link, problems)
    }

    /// The query that asks for the same.
    pub fn query(&self) -> Query {
        let mut query = self.game_query();
        query.put_flag("cheat", self.cheat);
        if let Some(language) = &self.language {
            query.put("lang", language);
        }
        if let Some(fit_check) = self.fit_check {
            query.put("fit", &fit_check.key());
        }
        query
    }

    /// The part of the query that chooses a game.
    pub fn game_query(&self) -> Query {
        let mut query = Query::default();
        if let Some(rules) = self.rules {
            query.put_rules(rules);
        }
        if let Some(secret) = self.secret {
            query.put("secret", &secret);
        }
        if let Some(number) = self.number {
            query.put("game", &number);
        }
        query
    }

    /// The same link, asking for other rules or none, and for no secret.
    pub fn with_rules(&self, rules: Option<Rules>) -> Self {
        Self { rules, secret: None, number: None, ..self.clone() }
    }

    /// Every link to a game under some rules.
    pub fn each_with_rules(&self, rules: Rules) -> impl Iterator<Item = Self> {
        let first = self.with_rules(Some(rules));
        (1..=u8::MAX).map(move |it| Self { number: (it > 1).then_some(it), ..first.clone() })
    }

    /// The same link, with the language and the fit check of another, which last for a visit.
    pub fn in_visit_of(&self, other: &Self) -> Self {
        Self { language: other.language.clone(), fit_check: other.fit_check, ..self.clone() }
    }

    pub fn rules_or_classic(&self) -> Rules {
        self.rules.unwrap_or(Rules::CLASSIC)
    }

    /// Whether a new game under these rules is what the link asks for.
    pub fn admits(&self, rules: Rules) -> bool {
        self.secret.is_none() && self.rules.is_none_or(|asked| asked == rules)
    }

    /// The game of Play that the link asks for.
    pub fn first_game(&self, now: Moment, rng: &mut impl Rng) -> Solo {
        let rules = self.rules_or_classic();
        match self.secret {
            Some(secret) => Solo { seed: rng.next_u32(), ..Solo::practice(rules, secret, now) },
            None => Solo::random(rules, Difficulty::default(), now, rng),
        }
    }

    /// The duel that the link asks for.
    pub fn first_duel(&self, opponent: Rung, now: Moment, rng: &mut impl Rng) -> Duel {
        Duel::new(self.rules_or_classic(), opponent, now, rng)
    }
}

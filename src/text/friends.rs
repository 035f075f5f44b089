use super::{Catalog, Say, values::isolated};
use crate::{
    game::{LONGEST_NAME, Match, Name, NameError, Phase, Reception, Score, Scoresheet},
    say,
};

impl Catalog {
    /// `Ann 5, Bob 4`.
    pub fn standing(&self, sheet: &Scoresheet) -> String {
        let side = |player| {
            say!(self, "match-side", name = sheet.name(player), points = sheet.points()[player])
        };
        self.series([side(0), side(1)])
    }

    /// Whose move it is, or who won.
    pub fn match_state(&self, it: &Match) -> String {
        let (sheet, round) = (&it.sheet, it.sheet.round());
        let (maker, breaker) =
            (sheet.name(Scoresheet::maker_of(round)), sheet.name(Scoresheet::breaker_of(round)));
        match (it.phase(), sheet.leader()) {
            (Phase::SetCode, _) => say!(self, "match-to-set", name = maker),
            (Phase::Wait, _) => say!(self, "match-waiting", name = sheet.name(sheet.receiver())),
            (Phase::GetReady | Phase::Crack, _) => say!(self, "match-to-crack", name = breaker),
            (Phase::Over, Some(winner)) => say!(self, "match-won", name = sheet.name(winner)),
            (Phase::Over, None) => say!(self, "match-drawn"),
        }
    }

    /// Nothing, if the link was just what it should be.
    pub fn reception(&self, reception: Reception) -> Option<String> {
        match reception {
            Reception::Current => None,
            Reception::Own => Some(say!(self, "match-link-own")),
            Reception::Old => Some(say!(self, "match-link-old")),
            Reception::Conflicting => Some(say!(self, "match-link-conflicting")),
        }
    }
}

impl Say for Name {
    fn say(&self, _: &Catalog) -> String {
        isolated(self.as_str())
    }
}

impl Say for NameError {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::Empty => say!(text, "name-empty"),
            Self::TooLong => say!(text, "name-too-long", most = LONGEST_NAME),
            Self::Unprintable => say!(text, "name-unprintable"),
            Self::Same => say!(text, "name-same"),
        }
    }
}

impl Say for Score {
    fn say(&self, text: &Catalog) -> String {
        say!(text, "score", guesses = self.guesses.unwrap_or(0), hinted = self.hinted)
    }
}

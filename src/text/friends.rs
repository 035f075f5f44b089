use super::{Catalog, Say, values::isolated};
use crate::{
    game::{
        Exchange, LONGEST_NAME, Match, Name, NameError, Phase, Playable, Reception, Score,
        Scoresheet,
    },
    say,
};

impl Catalog {
    /// `Ann: 5, Bob: 4`.
    pub fn standing(&self, sheet: &Scoresheet) -> String {
        let side = |player| {
            say!(self, "match-side", name = sheet.name(player), points = sheet.points()[player])
        };
        self.series([side(0), side(1)])
    }

    pub fn versus(&self, [first, second]: &[Name; 2]) -> String {
        say!(self, "match-versus", first = first, second = second)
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

    /// Its name in a list, and the line under that.
    pub fn exchange(&self, exchange: &Exchange) -> [String; 2] {
        let (name, details) = match exchange {
            Exchange::Match(it) => {
                let [first, second] = it.sheet.points();
                let points = say!(self, "match-points", first = first, second = second);
                (self.versus(&it.sheet.terms.names), vec![points, self.match_state(it)])
            }
            Exchange::Received(game) => {
                (say!(self, "friends-their-code"), vec![self.rules_title(game.rules())])
            }
            Exchange::Sent(sent) => {
                let (count, scores) = (sent.replies.len(), sent.replies.iter().map(|it| it.score));
                let own = sent.challenge.to_beat.map(|claim| self.say(&claim.score));
                let replies = (count > 0)
                    .then(|| say!(self, "sent-reply", count = count, scores = self.all_of(scores)));
                let rules = self.rules_title(sent.challenge.rules);
                (
                    say!(self, "friends-sent-code"),
                    [Some(rules), own, replies].into_iter().flatten().collect(),
                )
            }
        };
        [name, self.labels([self.say(&exchange.when().day())].into_iter().chain(details))]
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

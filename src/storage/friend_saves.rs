//! Matches, and challenges that were sent.

use super::{
    Save,
    fields::{OWN_ROUND, read_moment, read_round, write_moment, write_round},
};
use crate::{
    game::{Challenge, Match, MatchId, Name, Scoresheet, Sent, Terms},
    links::Query,
};

const NAMES: [&str; 2] = ["first", "second"];

impl Save for Match {
    fn write(&self, fields: &mut Query) {
        let Scoresheet { terms, scores, last, code } = &self.sheet;
        fields.put("match", &terms.id.0);
        fields.put_rules(terms.rules);
        NAMES.iter().zip(&terms.names).for_each(|(field, name)| fields.put(field, &name.as_str()));
        fields.put("rounds", &terms.rounds);
        fields.put_list("scores", scores.iter());
        last.iter().for_each(|round| write_round(fields, OWN_ROUND, round));
        code.iter().for_each(|code| fields.put("code", code));
        self.seat.iter().for_each(|seat| fields.put("seat", seat));
        fields.put_flag("takenup", self.is_taken_up);
        fields.put_flag("away", self.is_put_away);
        write_moment(fields, self.began);
    }

    fn read(fields: &Query) -> Option<Self> {
        let rules = fields.rules().ok()?;
        let names = Name::pair([fields.get(NAMES[0])?, fields.get(NAMES[1])?]).ok()?;
        let sheet = Scoresheet {
            terms: Terms {
                id: MatchId(fields.number("match")?),
                rules,
                names,
                rounds: fields.number("rounds")?,
            },
            scores: fields.list("scores").map(|score| score.parse().ok()).collect::<Option<_>>()?,
            last: fields.optional(OWN_ROUND[0], &|_| read_round(fields, OWN_ROUND, rules))?,
            code: fields.optional("code", &|code| rules.parse_code(code).ok())?,
        };
        Some(Self {
            sheet: Some(sheet).filter(Scoresheet::is_sound)?,
            seat: fields.optional("seat", &|seat| seat.parse().ok().filter(|&seat| seat < 2))?,
            is_taken_up: fields.has("takenup"),
            is_put_away: fields.has("away"),
            began: read_moment(fields)?,
        })
    }
}

impl Save for Sent {
    fn write(&self, fields: &mut Query) {
        fields.put("token", &self.challenge.token());
        self.answers.iter().for_each(|claim| fields.put("answers", claim));
        if !self.replies.is_empty() {
            fields.put_list("reply", self.replies.iter());
        }
        write_moment(fields, self.when);
    }

    fn read(fields: &Query) -> Option<Self> {
        Some(Self {
            challenge: Challenge::from_token(fields.get("token")?).ok()?,
            answers: fields.parsed("answers")?,
            replies: fields.list("reply").map(|claim| claim.parse().ok()).collect::<Option<_>>()?,
            when: read_moment(fields)?,
        })
    }
}

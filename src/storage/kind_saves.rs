//! The saves of the games that are built around a [`Solo`]: its fields, and then their own.

use super::{
    fields::{Names, OWN_ROUND, read_moment, read_round, write_round},
    game_save::{KindSave, read_desk},
};
use crate::{
    game::{
        ChallengeRound, Cracking, Daily, Duel, MatchId, MatchRound, Playable, Rival, Signature,
        Solo,
    },
    links::Query,
    round::Difficulty,
    rules::{Rules, options::keyword},
    solver::BuiltIn,
};

const RIVALS_ROUND: Names = ["own", "theirs"];

impl KindSave for Solo {
    fn write_own(&self, fields: &mut Query) {
        fields.put_flag("hard", self.difficulty().hard);
        fields.put_flag("devious", self.difficulty().devious);
        write_round(fields, OWN_ROUND, &self.round);
    }

    fn read_own(fields: &Query, rules: Rules) -> Option<Self> {
        let difficulty = Difficulty { hard: fields.has("hard"), devious: fields.has("devious") };
        difficulty.check(rules).ok()?;
        // A devious round's saved secret fits all its rows, so it replays like any other.
        let round = read_round(fields, OWN_ROUND, rules)?.with_difficulty(difficulty);
        Some(Self {
            desk: read_desk(fields, rules, round.rows().len())?,
            round,
            began: read_moment(fields)?,
            seed: fields.number("seed")?,
            practice: fields.has("practice"),
        })
    }

    fn own_id(&self) -> String {
        format!("{}-{}", self.began.millis(), self.seed)
    }
}

impl KindSave for Daily {
    fn write_own(&self, fields: &mut Query) {
        self.solo.write_own(fields);
        if self.is_late() {
            fields.put("date", &self.date);
        }
        self.to_beat.iter().for_each(|claim| fields.put("beat", claim));
    }

    fn read_own(fields: &Query, rules: Rules) -> Option<Self> {
        let solo = Solo::read_own(fields, rules)?;
        let date = fields.parsed("date")?;
        Some(Self { date: date.unwrap_or(solo.day()), solo, to_beat: fields.parsed("beat")? })
    }

    fn own_id(&self) -> String {
        self.date.to_string()
    }
}

impl KindSave for ChallengeRound {
    fn write_own(&self, fields: &mut Query) {
        self.solo.write_own(fields);
        if self.origin != Signature::NONE {
            fields.put("origin", &self.origin.0);
        }
        self.to_beat.iter().for_each(|claim| fields.put("beat", claim));
    }

    fn read_own(fields: &Query, rules: Rules) -> Option<Self> {
        let origin = fields.parsed("origin")?.map_or(Signature::NONE, Signature);
        Some(Self { solo: Solo::read_own(fields, rules)?, origin, to_beat: fields.parsed("beat")? })
    }

    fn own_id(&self) -> String {
        self.passed_on().without_score().token()
    }
}

impl KindSave for Duel {
    fn write_own(&self, fields: &mut Query) {
        self.solo.write_own(fields);
        fields.put("rival", &self.rival.strategy.key());
        self.rival.round.iter().for_each(|round| write_round(fields, RIVALS_ROUND, round));
    }

    fn read_own(fields: &Query, rules: Rules) -> Option<Self> {
        let solo = Solo::read_own(fields, rules)?;
        let rival = Rival {
            strategy: keyword("rival", fields.get("rival")?, &BuiltIn::OPPONENTS, BuiltIn::key)
                .ok()?,
            round: fields
                .optional(RIVALS_ROUND[0], &|_| read_round(fields, RIVALS_ROUND, rules))?,
        };
        let is_in_play = rival.round.as_ref().is_some_and(|round| round.outcome().is_none());
        let lead = solo.rows().len().checked_sub(rival.rows().len())?;
        (lead <= usize::from(is_in_play)).then_some(Self { solo, rival })
    }

    fn own_id(&self) -> String {
        self.solo.own_id()
    }
}

impl KindSave for MatchRound {
    fn write_own(&self, fields: &mut Query) {
        self.solo.write_own(fields);
        fields.put("match", &self.id.0);
        fields.put("round", &self.round);
    }

    fn read_own(fields: &Query, rules: Rules) -> Option<Self> {
        let (id, round) = (MatchId(fields.number("match")?), fields.number("round")?);
        Some(Self { solo: Solo::read_own(fields, rules)?, id, round })
    }

    fn own_id(&self) -> String {
        format!("{}-{}", self.id.0, self.round)
    }
}

//! The saves of the games that are built around a [`Solo`]: its fields, and then their own.

use super::{
    fields::{Names, OWN_ROUND, by_key, read_moment, read_round, write_round},
    game_save::{KindSave, read_desk},
};
use crate::{
    game::{
        ChallengeRound, Contest, Cracking, Daily, Duel, Ending, MatchId, MatchRound, Playable,
        Rung, Signature, Solo,
    },
    links::Query,
    round::Difficulty,
    rules::Rules,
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
        fields.put("rival", &self.opponent.key());
        self.theirs.iter().for_each(|round| write_round(fields, RIVALS_ROUND, round));
        if !self.earlier.duels().is_empty() {
            fields.put_list("earlier", self.earlier.duels().iter().map(|it| it.key()));
        }
    }

    fn read_own(fields: &Query, rules: Rules) -> Option<Self> {
        let earlier = fields.list("earlier").map(|it| by_key(&Ending::ALL, Ending::key, it));
        let duel = Self {
            solo: Solo::read_own(fields, rules)?,
            opponent: by_key(&Rung::ALL, Rung::key, fields.get("rival")?)?,
            theirs: fields
                .optional(RIVALS_ROUND[0], &|_| read_round(fields, RIVALS_ROUND, rules))?,
            earlier: Contest::of(earlier.collect::<Option<Vec<_>>>()?)?,
        };
        duel.could_have_been_played().then_some(duel)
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

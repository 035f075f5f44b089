//! A saved game is its rules, secret and guesses, replayed through the code that plays them.

use super::{
    Save,
    puzzle_save::{read_attempt, write_attempt},
    row_save::{ROW, read_row, write_row},
    slots,
};
use crate::{
    game::{Game, Kind, MatchId, Moment, Rival},
    links::Query,
    round::{Difficulty, Round, editor::RowEditor, notes::Notes},
    rules::{Rules, options::keyword},
    solver::BuiltIn,
};

pub const OWN_ROUND: [&str; 2] = ["secret", "played"];
const RIVALS_ROUND: [&str; 2] = ["own", "theirs"];

impl Save for Game {
    fn write(&self, fields: &mut Query) {
        let rules = self.rules();
        fields.put("kind", &self.mode().key());
        fields.put_rules(rules);
        fields.put_flag("hard", self.round.difficulty().hard);
        fields.put_flag("devious", self.round.difficulty().devious);
        write_round(fields, OWN_ROUND, &self.round);
        match &self.kind {
            Kind::Challenge { to_beat: Some(score) } => fields.put("beat", score),
            Kind::Daily { late: Some(day) } => fields.put("date", day),
            Kind::Match { id, round } => {
                fields.put("match", &id.0);
                fields.put("round", round);
            }
            Kind::Duel(rival) => {
                fields.put("rival", &rival.strategy.key());
                rival.round.iter().for_each(|round| write_round(fields, RIVALS_ROUND, round));
            }
            Kind::Puzzle(attempt) => write_attempt(fields, attempt),
            _ => {}
        }
        fields.put_flag("gaveup", self.round.is_given_up());
        fields.put_flag("practice", self.practice);
        fields.put_flag("hinted", self.hinted);
        write_moment(fields, self.began);
        fields.put("seed", &self.seed);
        if !self.is_over() {
            write_row(fields, ROW, &self.editor);
        }
        for (name, notes) in [("notes", &self.notes), ("told", &self.told)] {
            if *notes != Notes::default() {
                fields.put(name, &notes.encode(rules));
            }
        }
    }

    fn read(fields: &Query) -> Option<Self> {
        let rules = fields.rules().ok().filter(|_| fields.has("rules"))?;
        // A devious round's saved secret fits all its rows, so it replays like any other.
        let difficulty = Difficulty { hard: fields.has("hard"), devious: fields.has("devious") };
        difficulty.check(rules).ok()?;
        let round = read_round(fields, OWN_ROUND, rules)?.with_difficulty(difficulty);
        let notes = |name| {
            Some(fields.optional(name, &|text| Notes::decode(rules, text))?.unwrap_or_default())
        };
        let mut game = Self {
            kind: read_kind(fields, &round)?,
            editor: fields
                .optional("row", &|_| read_row(fields, ROW, rules))?
                .unwrap_or(RowEditor::new(rules)),
            round,
            notes: notes("notes")?,
            told: notes("told")?,
            began: read_moment(fields)?,
            seed: fields.number("seed")?,
            practice: fields.has("practice"),
            hinted: fields.has("hinted"),
        };
        if fields.has("gaveup") {
            game.give_up();
        }
        Some(game)
    }

    fn first_version(&self) -> u32 {
        match self.kind {
            Kind::Puzzle(_) | Kind::Match { .. } | Kind::Daily { late: Some(_) } => 3,
            Kind::Challenge { to_beat: Some(score) } if !score.is_plain() => 3,
            _ => 1,
        }
    }

    /// Thousands of these are kept, so they go without the notes.
    fn record(&self) -> Option<(String, Self)> {
        let bare = || Self { notes: Notes::default(), told: Notes::default(), ..self.clone() };
        (self.is_over() && !self.practice).then(|| (slots::record(self), bare()))
    }
}

fn read_kind(fields: &Query, own: &Round) -> Option<Kind> {
    match fields.get("kind")? {
        "play" => Some(Kind::Play),
        "daily" => Some(Kind::Daily { late: fields.optional("date", &|text| text.parse().ok())? }),
        "match" => Some(Kind::Match {
            id: MatchId(fields.number("match")?),
            round: fields.number("round")?,
        }),
        "challenge" => {
            Some(Kind::Challenge { to_beat: fields.optional("beat", &|text| text.parse().ok())? })
        }
        "duel" => {
            let round = fields
                .optional(RIVALS_ROUND[0], &|_| read_round(fields, RIVALS_ROUND, own.rules()))?;
            let strategy =
                keyword("rival", fields.get("rival")?, &BuiltIn::OPPONENTS, BuiltIn::key).ok()?;
            let rival = Rival { strategy, round };
            let is_in_play = rival.round.as_ref().is_some_and(|round| round.outcome().is_none());
            let lead = own.rows().len().checked_sub(rival.rows().len())?;
            (lead <= usize::from(is_in_play)).then_some(Kind::Duel(rival))
        }
        "puzzle" => read_attempt(fields, own).map(Kind::Puzzle),
        _ => None,
    }
}

pub fn write_round(fields: &mut Query, [secret, played]: [&str; 2], round: &Round) {
    fields.put(secret, &round.secret());
    fields.put_list(played, round.rows().iter().map(|row| row.guess));
}

pub fn read_round(fields: &Query, [secret, played]: [&str; 2], rules: Rules) -> Option<Round> {
    let mut round = Round::new(rules, rules.parse_code(fields.get(secret)?).ok()?);
    fields.get(played)?;
    for guess in fields.list(played) {
        round.guess(rules.parse_code(guess).ok()?).ok()?;
    }
    Some(round)
}

pub fn write_moment(fields: &mut Query, moment: Moment) {
    fields.put("began", &moment.millis());
    fields.put("zone", &moment.zone());
}

pub fn read_moment(fields: &Query) -> Option<Moment> {
    Some(Moment::new(fields.number("began")?, fields.number("zone")?))
}

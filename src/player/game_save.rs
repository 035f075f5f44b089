//! A saved game is its rules, secret and guesses, replayed through the code that plays them.

use super::{Fields, Game, Moment, Save};
use crate::{
    game::{Notes, Round, RowEditor},
    rules::Rules,
};

impl Save for Game {
    fn write(&self, fields: &mut Fields) {
        let rules = self.rules();
        fields.put_rules(rules);
        write_round(fields, ["secret", "played"], &self.round);
        fields.put_flag("gaveup", self.round.is_given_up());
        fields.put_flag("practice", self.practice);
        fields.put("began", &self.began.millis());
        fields.put("zone", &self.began.zone());
        fields.put("seed", &self.seed);
        if self.editor != RowEditor::new(rules) {
            fields.put("row", &self.editor.encode());
        }
        if self.notes != Notes::default() {
            fields.put("notes", &self.notes.encode(rules));
        }
    }

    fn read(fields: &Fields) -> Option<Self> {
        let rules = fields.rules().ok().filter(|_| fields.has("rules"))?;
        let mut round = read_round(fields, ["secret", "played"], rules)?;
        if fields.has("gaveup") {
            round.give_up();
        }
        let began = Moment::new(fields.number("began")?, fields.number("zone")?);
        let mut game = Self::new(round, began, fields.number("seed")?);
        game.practice = fields.has("practice");
        game.editor =
            fields.optional("row", |text| RowEditor::decode(rules, text))?.unwrap_or(game.editor);
        game.notes =
            fields.optional("notes", |text| Notes::decode(rules, text))?.unwrap_or_default();
        Some(game)
    }
}

fn write_round(fields: &mut Fields, [secret, played]: [&str; 2], round: &Round) {
    fields.put(secret, &round.secret());
    fields.put_list(played, round.rows().iter().map(|row| row.guess));
}

fn read_round(fields: &Fields, [secret, played]: [&str; 2], rules: Rules) -> Option<Round> {
    let mut round = Round::new(rules, rules.parse_code(fields.get(secret)?).ok()?);
    fields.get(played)?;
    for guess in fields.list(played) {
        round.guess(rules.parse_code(guess).ok()?).ok()?;
    }
    Some(round)
}

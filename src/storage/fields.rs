//! The values that several kinds of save hold.

use crate::{
    game::Moment,
    links::Query,
    round::{Round, editor::RowEditor},
    rules::{Code, Row, Rules},
};

/// The names of the two fields that a value takes.
pub type Names = [&'static str; 2];

pub const ROW: Names = ["row", "placed"];
pub const OWN_ROUND: Names = ["secret", "played"];

pub fn write_row(fields: &mut Query, [row, placed]: Names, editor: &RowEditor) {
    fields.put(row, &editor.encode());
    if let Some(place) = editor.placed {
        fields.put(placed, &place);
    }
}

pub fn read_row(fields: &Query, [row, placed]: Names, rules: Rules) -> Option<RowEditor> {
    let mut editor = RowEditor::decode(rules, fields.get(row)?)?;
    editor.placed = fields.number(placed).filter(|&place| place < rules.pegs());
    Some(editor)
}

pub fn write_round(fields: &mut Query, [secret, played]: Names, round: &Round) {
    fields.put(secret, &round.secret());
    fields.put_list(played, round.rows().iter().map(|row| row.guess));
}

/// The guesses are replayed through the code that plays them.
pub fn read_round(fields: &Query, [secret, played]: Names, rules: Rules) -> Option<Round> {
    let mut round = Round::new(rules, rules.parse_code(fields.get(secret)?).ok()?);
    fields.get(played)?;
    for guess in fields.list(played) {
        round.guess(rules.parse_code(guess).ok()?).ok()?;
    }
    Some(round)
}

/// A secret and the rows that were dealt for it. Nobody played them, so no round is replayed.
pub fn read_dealt_rows(fields: &Query, rules: Rules) -> Option<(Code, Vec<Row>)> {
    let [secret, played] = OWN_ROUND;
    let secret = rules.parse_code(fields.get(secret)?).ok()?;
    let row = |guess| Some(rules.row(secret, rules.parse_code(guess).ok()?));
    Some((secret, fields.list(played).map(row).collect::<Option<_>>()?))
}

pub fn by_key<T: Copy>(all: &[T], key: fn(T) -> &'static str, text: &str) -> Option<T> {
    all.iter().copied().find(|&it| key(it) == text)
}

pub fn write_moment(fields: &mut Query, moment: Moment) {
    fields.put("began", &moment.millis());
    fields.put("zone", &moment.zone());
}

pub fn read_moment(fields: &Query) -> Option<Moment> {
    Some(Moment::new(fields.number("began")?, fields.number("zone")?))
}

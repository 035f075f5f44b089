//! The row being filled, as games and worksheets save it.

use crate::{links::Query, round::editor::RowEditor, rules::Rules};

/// The names of the row's two fields.
pub type RowNames = [&'static str; 2];

pub const ROW: RowNames = ["row", "placed"];

pub fn write_row(fields: &mut Query, [row, placed]: RowNames, editor: &RowEditor) {
    fields.put(row, &editor.encode());
    if let Some(place) = editor.placed {
        fields.put(placed, &place);
    }
}

pub fn read_row(fields: &Query, [row, placed]: RowNames, rules: Rules) -> Option<RowEditor> {
    let mut editor = RowEditor::decode(rules, fields.get(row)?)?;
    editor.placed = fields.number(placed).filter(|&place| place < rules.pegs());
    Some(editor)
}

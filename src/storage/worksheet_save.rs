use super::Save;
use crate::{game::Worksheet, links::Query, round::editor::RowEditor, rules::MAX_GUESSES};

impl Save for Worksheet {
    fn write(&self, fields: &mut Query) {
        fields.put_rules(self.rules());
        fields.put_list("rows", self.rows.iter());
        fields.put("row", &self.editor.encode());
        fields.put("clue", &self.clue);
        fields.put_flag("touched", self.is_touched);
        if let Some(index) = self.editing {
            fields.put("editing", &index);
        }
    }

    fn read(fields: &Query) -> Option<Self> {
        let rules = fields.rules().ok()?;
        let rows: Vec<_> =
            fields.list("rows").map(|text| rules.parse_row(text).ok()).collect::<Option<_>>()?;
        Some(Self {
            editor: RowEditor::decode(rules, fields.get("row")?)?,
            is_touched: fields.has("touched"),
            clue: rules.parse_clue(fields.get("clue")?).ok()?,
            editing: fields
                .optional("editing", &|text| text.parse().ok().filter(|&it| it < rows.len()))?,
            rows: (rows.len() <= MAX_GUESSES).then_some(rows)?,
        })
    }
}

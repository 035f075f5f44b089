use super::{
    Save,
    fields::{Names, ROW, read_row, write_row},
};
use crate::{
    game::{Draft, Worksheet},
    links::Query,
    rules::{MAX_GUESSES, Rules},
};

/// The names of a draft's row, clue and flag.
type DraftNames = (Names, &'static str, &'static str);

const OPEN: DraftNames = (ROW, "clue", "touched");
const WAITING: DraftNames = (["nextrow", "nextplaced"], "nextclue", "nexttouched");

impl Save for Worksheet {
    fn write(&self, fields: &mut Query) {
        fields.put_rules(self.rules());
        fields.put_list("rows", self.rows.iter());
        write_draft(fields, OPEN, &self.draft);
        if let Some(index) = self.editing {
            fields.put("editing", &index);
        }
        if let Some(draft) = &self.waiting {
            write_draft(fields, WAITING, draft);
        }
    }

    fn read(fields: &Query) -> Option<Self> {
        let rules = fields.rules().ok()?;
        let rows: Vec<_> =
            fields.list("rows").map(|text| rules.parse_row(text).ok()).collect::<Option<_>>()?;
        Some(Self {
            draft: read_draft(fields, OPEN, rules)?,
            waiting: fields.optional(WAITING.1, &|_| read_draft(fields, WAITING, rules))?,
            editing: fields
                .optional("editing", &|text| text.parse().ok().filter(|&it| it < rows.len()))?,
            rows: (rows.len() <= MAX_GUESSES).then_some(rows)?,
        })
    }
}

fn write_draft(fields: &mut Query, (row, clue, touched): DraftNames, draft: &Draft) {
    write_row(fields, row, &draft.editor);
    fields.put(clue, &draft.clue);
    fields.put_flag(touched, draft.is_touched);
}

fn read_draft(fields: &Query, (row, clue, touched): DraftNames, rules: Rules) -> Option<Draft> {
    Some(Draft {
        editor: read_row(fields, row, rules)?,
        clue: rules.parse_clue(fields.get(clue)?).ok()?,
        is_touched: fields.has(touched),
    })
}

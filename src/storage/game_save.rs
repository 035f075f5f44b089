//! What the saves of all kinds of game have in common.

use super::{
    Save, Store,
    fields::{ROW, read_row, write_moment, write_row},
    slots,
};
use crate::{
    game::{Desk, Game, Headline, Kind, Playable, for_each_kind},
    links::Query,
    round::{editor::RowEditor, notes::Notes, peg_marks::PegMarks},
    rules::Rules,
};

/// What a kind of game puts into its save, between the rules and the fields that all kinds have.
pub trait KindSave: Kind {
    fn write_own(&self, fields: &mut Query);

    fn read_own(fields: &Query, rules: Rules) -> Option<Self>;

    /// What tells it from every other game of its kind.
    fn own_id(&self) -> String;
}

/// A game, which once it is over is kept for good.
pub trait Recorded: Save {
    /// The same in every tab and on every device, so that a game is recorded once.
    fn id(&self) -> String;

    /// Whether it is over, and goes into the statistics.
    fn counts(&self) -> bool;
}

impl<G: KindSave> Save for G {
    fn write(&self, fields: &mut Query) {
        fields.put("kind", &G::KEY);
        fields.put_rules(self.rules());
        self.write_own(fields);
        write_shared(fields, self);
    }

    fn read(fields: &Query) -> Option<Self> {
        if fields.get("kind") != Some(G::KEY) || !fields.has("rules") {
            return None;
        }
        let mut game = G::read_own(fields, fields.rules().ok()?)?;
        if fields.has("gaveup") {
            game.give_up();
        }
        Some(game)
    }

    /// Thousands of these are kept, so they go without the notes.
    fn record(&self) -> Option<(String, String)> {
        let mut bare = self.counts().then(|| self.clone())?;
        let desk = bare.desk_mut();
        (desk.notes, desk.told) = Default::default();
        Some((slots::record(self).name().to_owned(), bare.to_text()))
    }

    fn or_recorded(self, store: &Store) -> Self {
        let can_end = !self.is_over() && !self.is_practice();
        can_end.then(|| store.get(&slots::record(&self))).flatten().unwrap_or(self)
    }
}

impl<G: KindSave> Recorded for G {
    fn id(&self) -> String {
        format!("{}-{}", G::KEY, self.own_id())
    }

    fn counts(&self) -> bool {
        self.is_over() && !self.is_practice()
    }
}

macro_rules! save_any_game {
    ($($variant:ident($kind:ident) = $key:literal,)*) => {
        impl Save for Game {
            fn write(&self, fields: &mut Query) {
                match self {
                    $(Self::$variant(game) => game.write(fields)),*
                }
            }

            fn read(fields: &Query) -> Option<Self> {
                // Each kind reads only a save that names it.
                None$(.or_else(|| Save::read(fields).map(Self::$variant)))*
            }

            fn record(&self) -> Option<(String, String)> {
                match self {
                    $(Self::$variant(game) => game.record()),*
                }
            }
        }

        impl Recorded for Game {
            fn id(&self) -> String {
                match self {
                    $(Self::$variant(game) => game.id()),*
                }
            }

            fn counts(&self) -> bool {
                match self {
                    $(Self::$variant(game) => game.counts()),*
                }
            }
        }
    };
}

for_each_kind!(save_any_game);

fn write_shared(fields: &mut Query, game: &dyn Playable) {
    fields.put_flag("gaveup", game.headline() == Some(Headline::GaveUp));
    fields.put_flag("practice", game.is_practice());
    fields.put_flag("hinted", game.desk().hinted);
    write_moment(fields, game.began());
    fields.put("seed", &game.cracking().map_or(0, |it| it.solo().seed));
    write_desk(fields, game);
}

pub fn write_desk(fields: &mut Query, game: &dyn Playable) {
    let desk = game.desk();
    if !game.is_over() {
        write_row(fields, ROW, &desk.editor);
    }
    if desk.marks != PegMarks::default() {
        fields.put("marks", &desk.marks.encode(game.rows().len(), game.rules().pegs()));
    }
    for (name, notes) in [("notes", &desk.notes), ("told", &desk.told)] {
        if *notes != Notes::default() {
            fields.put(name, &notes.encode(game.rules()));
        }
    }
}

/// `rows` is the number of scored rows, whose pegs may be marked.
pub fn read_desk(fields: &Query, rules: Rules, rows: usize) -> Option<Desk> {
    let notes =
        |name| Some(fields.optional(name, &|text| Notes::decode(rules, text))?.unwrap_or_default());
    let editor = fields.optional(ROW[0], &|_| read_row(fields, ROW, rules))?;
    let marks = fields.optional("marks", &|text| PegMarks::decode(rows, rules.pegs(), text))?;
    Some(Desk {
        editor: editor.unwrap_or(RowEditor::new(rules)),
        notes: notes("notes")?,
        marks: marks.unwrap_or_default(),
        told: notes("told")?,
        hinted: fields.has("hinted"),
    })
}

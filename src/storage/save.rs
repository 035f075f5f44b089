use crate::{links::Query, rules::ClueKind};

/// The newest version of the saves' contents.
const VERSION: u32 = 3;

/// Something that can be saved.
pub trait Save: Sized {
    fn write(&self, fields: &mut Query);

    /// Reads what [`Self::write`] wrote, trusting none of it.
    fn read(fields: &Query) -> Option<Self>;

    /// The slot in which this value, once saved, is also kept for good, and what is kept of it.
    fn record(&self) -> Option<(String, Self)> {
        None
    }

    /// The version of the saves that first had this kind of value.
    fn first_version(&self) -> u32 {
        1
    }

    fn to_text(&self) -> String {
        let mut fields = Query::default();
        self.write(&mut fields);
        // The version goes last, so that a save which was cut short reads as damaged.
        fields.put("v", &oldest_version_for(&fields).max(self.first_version()));
        fields.to_string()
    }

    fn from_text(text: &str) -> Result<Self, Trouble> {
        let fields = Query::parse(text);
        match fields.number::<u32>("v") {
            Some(1..=VERSION) => Self::read(&fields).ok_or(Trouble::Damaged),
            Some(version) if version > VERSION => Err(Trouble::Newer),
            _ => Err(Trouble::Damaged),
        }
    }
}

/// What the player must be told about their saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotSave,
    Damaged,
    Newer,
}

/// Version 2 adds a game's own symbols and `correct` clues. A save with neither stays at version 1,
/// so that a tab or device which has not yet updated can still read it.
fn oldest_version_for(fields: &Query) -> u32 {
    if fields.has("symbols") || fields.get("clues") == Some(ClueKind::Correct.key()) {
        2
    } else {
        1
    }
}

use super::Store;
use crate::links::Query;

/// The version in which every save is written. One reader opens them all.
const VERSION: u32 = 8;

/// Something that can be saved.
pub trait Save: Sized {
    fn write(&self, fields: &mut Query);

    /// Reads what [`Self::write`] wrote, trusting none of it.
    fn read(fields: &Query) -> Option<Self>;

    /// The slot in which this value, once saved, is also kept for good, and the text kept there.
    fn record(&self) -> Option<(String, String)> {
        None
    }

    /// A game that has ended in another slot has ended. Anything else stays as it is.
    fn or_recorded(self, _: &Store) -> Self {
        self
    }

    fn to_text(&self) -> String {
        let mut fields = Query::default();
        self.write(&mut fields);
        // The version goes last, so that a save which was cut short reads as damaged.
        fields.put("v", &VERSION);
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

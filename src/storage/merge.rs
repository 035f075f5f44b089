//! Adds imported saves to those already here.

use super::{
    Refused, Save, Store,
    slots::{self, RECORD},
};
use crate::game::{Game, Worksheet};

/// Slots and their texts.
pub type Saves = Vec<(String, String)>;

impl Store {
    pub fn export(&self) -> Saves {
        self.slots("")
            .into_iter()
            .filter_map(|slot| Some((slot.clone(), self.text(&slot)?)))
            .collect()
    }

    /// Takes in checked saves, all or none, and returns how many finished games were new.
    /// Nothing played here is replaced.
    pub fn import(&mut self, mut saves: Saves) -> Result<usize, Refused> {
        saves.retain(|(slot, text)| self.gains_from(slot, text));
        self.save_all(&saves)?;
        Ok(saves.iter().filter(|(slot, _)| slot.starts_with(RECORD)).count())
    }

    fn gains_from(&self, slot: &str, text: &str) -> bool {
        if self.text(slot).is_none() {
            return true;
        }
        if let (Some(ours), Ok(theirs)) = (self.peek::<Game>(slot), Game::from_text(text)) {
            let is_further =
                theirs.rows().len() > ours.rows().len() && theirs.rows().starts_with(ours.rows());
            let is_same = ours.id() == theirs.id() && !ours.is_over();
            let is_unplayed = ours.is_unplayed() && self.text(&slots::record(&theirs)).is_none();
            return is_further && (is_same || is_unplayed);
        }
        let is_blank = self.peek::<Worksheet>(slot).is_some_and(|ours| ours.rows().is_empty());
        is_blank && Worksheet::from_text(text).is_ok_and(|theirs| !theirs.rows().is_empty())
    }
}

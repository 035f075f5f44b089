//! Adds imported saves to those already here. Nothing played here is replaced.

use super::{
    Refused, Save, Store,
    slots::{self, COURSE, RECORD, SETTINGS},
};
use crate::{
    game::{Game, Match, Mode, Worksheet},
    puzzle::course::Progress,
};

/// Slots and their texts.
pub type Saves = Vec<(String, String)>;

/// An import under way. It goes in steps, so that a page can show its progress.
pub struct Import {
    /// The last goes first.
    waiting: Saves,
    total: usize,
    /// Each slot written, and what it held before.
    written: Vec<(String, Option<String>)>,
    report: ImportReport,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    pub new_games: usize,
    /// Finished games that were here already.
    pub known_games: usize,
    pub added: Vec<Item>,
    /// What was left out, because this browser has its own.
    pub left_out: Vec<Item>,
    /// Games under way here that had ended on the other device.
    pub ended: Vec<Item>,
}

/// What a player would look for after an import, apart from their finished games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Game(Mode),
    Worksheet,
    Settings,
    Course,
    Matches,
    SentLinks,
}

impl Import {
    /// Takes saves that have been checked.
    pub fn new(mut saves: Saves) -> Self {
        // Finished games go first, because what happens to the others depends on them.
        saves.sort_by_key(|(slot, _)| !slot.starts_with(RECORD));
        saves.reverse();
        Self { total: saves.len(), waiting: saves, written: Vec::new(), report: Default::default() }
    }

    /// How many saves are done, and out of how many.
    pub fn progress(&self) -> (usize, usize) {
        (self.total - self.waiting.len(), self.total)
    }

    /// Takes in up to `most` more saves, and gives the report once all are in. If the storage
    /// refuses one, every step is undone.
    pub fn step(
        &mut self,
        store: &mut Store,
        most: usize,
    ) -> Result<Option<ImportReport>, Refused> {
        let result = self.advance(store, most);
        if result.is_err() {
            // Undoing in reverse passes only through states that had room before.
            for (slot, before) in self.written.drain(..).rev() {
                match before {
                    Some(text) => drop(store.replace(&slot, &text)),
                    None => store.remove(&slot),
                }
            }
        }
        result
    }

    fn advance(&mut self, store: &mut Store, most: usize) -> Result<Option<ImportReport>, Refused> {
        for _ in 0..most {
            let Some((slot, text)) = self.waiting.pop() else {
                self.end_games_that_ended_elsewhere(store)?;
                return Ok(Some(std::mem::take(&mut self.report)));
            };
            if slot == COURSE {
                self.merge_course(store, &text)?;
            } else if self.gains_from(store, &slot, &text) {
                self.write(store, slot, &text)?;
            }
        }
        Ok(None)
    }

    fn write(&mut self, store: &mut Store, slot: String, text: &str) -> Result<(), Refused> {
        let before = store.replace(&slot, text)?;
        self.written.push((slot, before));
        Ok(())
    }

    fn merge_course(&mut self, store: &mut Store, text: &str) -> Result<(), Refused> {
        let ours: Progress = store.peek(COURSE).unwrap_or_default();
        let merged = ours.merged(Progress::from_text(text).unwrap_or_default());
        if merged != ours {
            self.report.added.push(Item::Course);
            self.write(store, COURSE.to_owned(), &merged.to_text())?;
        }
        Ok(())
    }

    /// Decides about one save, and notes that in the report.
    fn gains_from(&mut self, store: &Store, slot: &str, text: &str) -> bool {
        let ours = store.text(slot);
        if slot.starts_with(RECORD) {
            self.report.new_games += usize::from(ours.is_none());
            self.report.known_games += usize::from(ours.is_some());
            return ours.is_none();
        }
        let (item, is_better) = match (Game::from_text(text), Worksheet::from_text(text)) {
            _ if ours.as_deref() == Some(text) => return false,
            _ if slot.starts_with(slots::ASIDE) => (None, false),
            _ if slot.starts_with(slots::SENT) => {
                (ours.is_none().then_some(Item::SentLinks), false)
            }
            _ if let Ok(theirs) = Match::from_text(text) => weigh_match(store.peek(slot), &theirs),
            (Ok(theirs), _) => weigh_game(store, store.peek(slot), &theirs),
            (_, Ok(theirs)) if !theirs.rows().is_empty() => {
                let is_blank = |ours: Worksheet| ours.rows().is_empty();
                (Some(Item::Worksheet), store.peek(slot).is_some_and(is_blank))
            }
            _ => ((slot == SETTINGS).then_some(Item::Settings), false),
        };
        let gains = ours.is_none() || is_better;
        let list = if gains { &mut self.report.added } else { &mut self.report.left_out };
        list.extend(item.filter(|item| !list.contains(item)));
        gains
    }

    fn end_games_that_ended_elsewhere(&mut self, store: &mut Store) -> Result<(), Refused> {
        for slot in store.live_slots() {
            let Some(game) = store.peek::<Game>(&slot).filter(|it| !it.is_over()) else { continue };
            if let Some(record) = store.text(&slots::record(&game)).filter(|_| !game.is_practice())
            {
                self.report.ended.extend(game.is_under_way().then(|| Item::Game(game.mode())));
                self.write(store, slot, &record)?;
            }
        }
        Ok(())
    }
}

/// Whether their game is worth a word, and whether it should replace ours.
fn weigh_game(store: &Store, ours: Option<Game>, theirs: &Game) -> (Option<Item>, bool) {
    let is_open = theirs.is_under_way() && !store.has(&slots::record(theirs));
    let item = is_open.then(|| Item::Game(theirs.mode()));
    match ours {
        Some(ours) if ours.id() == theirs.id() => {
            // One that ended is taken from its record, at the end of the import.
            let has_record = store.has(&slots::record(theirs));
            let is_further = theirs.rows().starts_with(ours.rows())
                && (theirs.rows() != ours.rows() || theirs.is_over())
                && !has_record;
            let is_behind = ours.is_over() || ours.rows().starts_with(theirs.rows());
            (item.filter(|_| !is_behind), is_further && !ours.is_over())
        }
        ours => (item, is_open && ours.is_some_and(|ours| !ours.is_under_way())),
    }
}

fn weigh_match(ours: Option<Match>, theirs: &Match) -> (Option<Item>, bool) {
    let is_behind = ours.as_ref().is_some_and(|ours| ours.sheet.follows_from(&theirs.sheet));
    let is_further =
        ours.is_some_and(|ours| ours.seat == theirs.seat && theirs.sheet.follows_from(&ours.sheet));
    ((!is_behind).then_some(Item::Matches), is_further && !is_behind)
}

impl Store {
    pub fn export(&self) -> Saves {
        let entry = |slot: String| Some((slot.clone(), self.text(&slot)?));
        self.slots("").into_iter().filter_map(entry).collect()
    }
}

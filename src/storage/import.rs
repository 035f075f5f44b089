//! Adds imported saves to those already here. Nothing played here is replaced.

use super::{
    Recorded, Refused, Save, Slot, Store,
    slots::{self, Contents},
};
use crate::{
    game::{Game, Match, Settings, Worksheet},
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
    /// With the key of its kind.
    Game(&'static str),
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
        saves.sort_by_key(|(slot, _)| Contents::of(slot) != Contents::Record);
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
                    None => store.remove_text(&slot),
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
            if let Some(text) = self.gain_from(store, &slot, text) {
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

    /// Decides about one save, notes that in the report, and gives the text to write, if any.
    fn gain_from(&mut self, store: &Store, slot: &str, text: String) -> Option<String> {
        let is_empty = store.text(slot).is_none();
        let (item, is_better) = match Contents::of(slot) {
            Contents::Record => {
                self.report.new_games += usize::from(is_empty);
                self.report.known_games += usize::from(!is_empty);
                (None, false)
            }
            Contents::Course => {
                let (ours, theirs) = both::<Progress>(store, slot, &text)?;
                let merged = ours.unwrap_or_default().merged(theirs);
                let gains = merged != ours.unwrap_or_default();
                self.report.added.extend(gains.then_some(Item::Course));
                return gains.then(|| merged.to_text());
            }
            Contents::Aside => (None, false),
            Contents::Sent => (is_empty.then_some(Item::SentLinks), false),
            Contents::Settings => {
                both::<Settings>(store, slot, &text).map(|_| (Some(Item::Settings), false))?
            }
            Contents::Game { .. } => weigh_game(store, both(store, slot, &text)?),
            Contents::Match => weigh_match(both(store, slot, &text)?),
            Contents::Worksheet => weigh_worksheet(both(store, slot, &text)?),
        };
        let gains = is_empty || is_better;
        let list = if gains { &mut self.report.added } else { &mut self.report.left_out };
        list.extend(item.filter(|item| !list.contains(item)));
        gains.then_some(text)
    }

    fn end_games_that_ended_elsewhere(&mut self, store: &mut Store) -> Result<(), Refused> {
        for slot in store.live_games(false) {
            let Some(game) = store.get(&slot).filter(|it| !it.is_over() && !it.is_practice())
            else {
                continue;
            };
            if let Some(record) = store.text(slots::record(&game).name()) {
                self.report.ended.extend(game.is_under_way().then(|| Item::Game(game.key())));
                self.write(store, slot.name().to_owned(), &record)?;
            }
        }
        Ok(())
    }
}

/// What a slot holds here and in the import, unless they are the same, in whatever versions.
fn both<T: Save + PartialEq>(store: &Store, slot: &str, text: &str) -> Option<(Option<T>, T)> {
    let (ours, theirs) = (store.get(&Slot::named(slot)), T::from_text(text).ok()?);
    (ours.as_ref() != Some(&theirs)).then_some((ours, theirs))
}

/// Whether their game is worth a word, and whether it should replace ours.
fn weigh_game(store: &Store, (ours, theirs): (Option<Game>, Game)) -> (Option<Item>, bool) {
    let is_open = theirs.is_under_way() && !store.has(&slots::record(&theirs));
    let item = is_open.then(|| Item::Game(theirs.key()));
    match ours {
        Some(ours) if ours.id() == theirs.id() => {
            // One that ended is taken from its record, at the end of the import.
            let has_record = store.has(&slots::record(&theirs));
            let is_further = theirs.rows().starts_with(ours.rows())
                && (theirs.rows() != ours.rows() || theirs.is_over())
                && !has_record;
            let is_behind = ours.is_over() || ours.rows().starts_with(theirs.rows());
            (item.filter(|_| !is_behind), is_further && !ours.is_over())
        }
        ours => (item, is_open && ours.is_some_and(|ours| !ours.is_under_way())),
    }
}

fn weigh_match((ours, theirs): (Option<Match>, Match)) -> (Option<Item>, bool) {
    let is_behind = ours.as_ref().is_some_and(|ours| ours.sheet.follows_from(&theirs.sheet));
    let is_further =
        ours.is_some_and(|ours| ours.seat == theirs.seat && theirs.sheet.follows_from(&ours.sheet));
    ((!is_behind).then_some(Item::Matches), is_further && !is_behind)
}

fn weigh_worksheet((ours, theirs): (Option<Worksheet>, Worksheet)) -> (Option<Item>, bool) {
    let has_rows = !theirs.rows().is_empty();
    (has_rows.then_some(Item::Worksheet), has_rows && ours.is_some_and(|it| it.rows().is_empty()))
}

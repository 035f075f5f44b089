//! What an import makes of each save. Whatever cannot be kept beside this browser's is reported.

use std::collections::HashMap;

use super::{
    ImportReport, Item, Recorded, Save, Slot, Store,
    slots::{self, Contents},
};
use crate::{
    game::{Game, Match, Mistake, Pad, Playable, PracticeSet, Sent, Settings},
    puzzle::course::Progress,
};

#[derive(Default)]
pub struct Merging {
    pub report: ImportReport,
    /// The slot of each game that can still change, by its id.
    homes: Option<HashMap<String, Slot<Game>>>,
}

impl Merging {
    /// Decides about one save, and gives the slot and the text to write, if any.
    pub fn gain_from(
        &mut self,
        store: &Store,
        slot: String,
        text: String,
    ) -> Option<(String, String)> {
        let is_empty = store.text(&slot).is_none();
        let (item, is_better) = match Contents::of(&slot) {
            Contents::Record => (None, self.weigh_record(store, &slot, &text)),
            Contents::Game { .. } => {
                let slot =
                    self.place_game(store, Slot::named(&slot), &Game::from_text(&text).ok()?)?;
                return Some((slot.name().to_owned(), text));
            }
            Contents::Course if !is_empty => {
                let join = |ours: &Progress, theirs| ours.merged(theirs);
                return self.join(store, slot, &text, Item::Course, join);
            }
            Contents::Mistake if !is_empty => {
                return self.join(store, slot, &text, Item::Practice, Mistake::merged);
            }
            Contents::Sent if !is_empty => {
                let join = |ours: &Sent, theirs: Sent| {
                    let mut all = ours.clone();
                    all.add_replies(&theirs.replies);
                    all
                };
                return self.join(store, slot, &text, Item::Replies, join);
            }
            Contents::Aside if store.text(&slot).is_some_and(|own| own != text) => {
                return Some((store.aside_for(&slot, &text), text));
            }
            Contents::Aside | Contents::Judged => (None, false),
            Contents::Answer | Contents::Mistake => (is_empty.then_some(Item::Practice), false),
            Contents::Practice => weigh_set(both(store, &slot, &text)?),
            Contents::Course => (Some(Item::Course), false),
            Contents::Sent => (Some(Item::SentLinks), false),
            Contents::Settings => {
                both::<Settings>(store, &slot, &text).map(|_| (Some(Item::Settings), false))?
            }
            Contents::Match => weigh_match(both(store, &slot, &text)?),
            Contents::Pad => weigh_pad(both(store, &slot, &text)?),
        };
        let gains = is_empty || is_better;
        item.into_iter().for_each(|item| self.report.note(item, gains));
        gains.then_some((slot, text))
    }

    /// For a save that can hold all of both sides.
    fn join<T: Save + PartialEq>(
        &mut self,
        store: &Store,
        slot: String,
        text: &str,
        item: Item,
        join: fn(&T, T) -> T,
    ) -> Option<(String, String)> {
        let (ours, theirs) = both::<T>(store, &slot, text)?;
        let Some(ours) = ours else {
            self.report.note(item, false);
            return None;
        };
        let joined = Some(join(&ours, theirs)).filter(|it| *it != ours)?;
        self.report.note(item, true);
        Some((slot, joined.to_text()))
    }

    /// Whether their finished game should replace ours.
    fn weigh_record(&mut self, store: &Store, slot: &str, text: &str) -> bool {
        let report = &mut self.report;
        let Some(own_text) = store.text(slot) else {
            report.new_games += 1;
            return false;
        };
        match (own_text != text).then(|| both::<Game>(store, slot, text)).flatten() {
            Some((Some(Game::Daily(ours)), Game::Daily(theirs)))
                if ours.is_late() && !theirs.is_late() =>
            {
                report.timely_dailies += 1;
                return true;
            }
            Some((Some(ours), theirs)) if !is_same_play(&*ours, &*theirs) => {
                report.other_results += 1
            }
            _ => report.known_games += 1,
        }
        false
    }

    /// The slot for a game that can still change, if it is to be taken.
    fn place_game(&mut self, store: &Store, slot: Slot<Game>, theirs: &Game) -> Option<Slot<Game>> {
        let home = self.home_of(store, &slot, theirs);
        let record = store.get(&slots::record(theirs)).filter(|_| !theirs.is_practice());
        let is_overtaken = store.get(&slot).is_some_and(|ours| ours.goes_on_from(theirs));
        let is_free = |slot: &Slot<Game>| {
            let gives_way = |ours: Game| !ours.is_under_way() || theirs.goes_on_from(&ours);
            !store.has(slot) || store.get(slot).is_some_and(gives_way)
        };
        let target = match (&home, &record) {
            (Some((home, ours)), None) if !has_all_of(ours, theirs) => {
                has_all_of(theirs, ours).then(|| home.clone())
            }
            (None, Some(record)) if !is_same_play(&**record, &**theirs) => None,
            (None, _) if !store.has(&slot) => Some(slot),
            (None, _) if theirs.is_under_way() => {
                slots::spare(theirs).into_iter().chain([slot]).find(is_free)
            }
            _ => None,
        };
        self.homes.get_or_insert_default().extend(target.clone().map(|it| (theirs.id(), it)));

        let ours = home.as_ref().map(|(_, game)| game);
        // A record holds a finished duel, but not that its contest goes on.
        let known = record.as_ref().filter(|_| !theirs.is_over()).or(ours);
        if theirs.is_under_way() && !is_overtaken && known.is_none_or(|it| !has_all_of(it, theirs))
        {
            self.report.note(Item::Game(theirs.key()), target.is_some());
        }
        let to_beat = |game: Option<&Game>| game?.cracking()?.to_beat();
        let (kept, dropped) = if target.is_some() {
            (Some(theirs), ours)
        } else {
            (ours.or(record.as_ref()), Some(theirs))
        };
        if to_beat(dropped).is_some_and(|claim| to_beat(kept) != Some(claim)) {
            self.report.note(Item::ScoreToBeat, false);
        }
        target
    }

    /// Where this browser has the same game, and in what state. `slot` is where they have it.
    fn home_of(
        &mut self,
        store: &Store,
        slot: &Slot<Game>,
        game: &Game,
    ) -> Option<(Slot<Game>, Game)> {
        let homes = self.homes.get_or_insert_with(|| {
            let slots = store.live_games::<Game>(|_, _| true).into_iter();
            slots.filter_map(|slot| Some((store.get(&slot)?.id(), slot))).collect()
        });
        let held = |slot: &Slot<Game>| {
            Some((slot.clone(), store.get(slot).filter(|it| it.id() == game.id())?))
        };
        held(slot).or_else(|| held(homes.get(&game.id())?))
    }
}

pub fn is_same_play(one: &dyn Playable, other: &dyn Playable) -> bool {
    (one.rows(), one.began(), one.headline()) == (other.rows(), other.began(), other.headline())
}

/// What a slot holds here and in the import, unless they are the same, in whatever versions.
fn both<T: Save + PartialEq>(store: &Store, slot: &str, text: &str) -> Option<(Option<T>, T)> {
    let (ours, theirs) = (store.get(&Slot::named(slot)), T::from_text(text).ok()?);
    (ours.as_ref() != Some(&theirs)).then_some((ours, theirs))
}

/// Whether one state of a game is the other, or could have come of it.
fn has_all_of(one: &Game, other: &Game) -> bool {
    match one.rows().strip_prefix(other.rows()) {
        None => false,
        Some([]) if !one.is_over() => one == other || other.is_bare(),
        Some(_) => one.is_over() || !other.is_over(),
    }
}

fn weigh_match((ours, theirs): (Option<Match>, Match)) -> (Option<Item>, bool) {
    let is_behind = ours.as_ref().is_some_and(|ours| ours.sheet.follows_from(&theirs.sheet));
    let is_further =
        ours.is_some_and(|ours| ours.seat == theirs.seat && theirs.sheet.follows_from(&ours.sheet));
    ((!is_behind).then_some(Item::Matches), is_further && !is_behind)
}

fn weigh_set((ours, theirs): (Option<PracticeSet>, PracticeSet)) -> (Option<Item>, bool) {
    let is_news =
        theirs.is_under_way() && !ours.as_ref().is_some_and(|it| it.is_further_than(&theirs));
    let is_better =
        ours.is_some_and(|it| theirs.is_further_than(&it) || (is_news && !it.is_under_way()));
    (is_news.then_some(Item::PracticeSet), is_better)
}

fn weigh_pad((ours, theirs): (Option<Pad>, Pad)) -> (Option<Item>, bool) {
    let has_rows = !theirs.rows().is_empty();
    (has_rows.then_some(Item::Pad), has_rows && ours.is_some_and(|it| it.rows().is_empty()))
}

//! The finished games, read a few at a time so that the page stays responsive.

use std::{collections::HashSet, time::Duration};

use leptos::task::spawn_local;
use mastermind::{game::Game, storage::slots};

use crate::{browser::clock::pause, prelude::*, state::Saves};

const GAMES_PER_STEP: usize = 250;
/// An import or an erasure comes as a run of changes.
const LULL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct History {
    /// The oldest first. `None` until they have been read.
    pub games: RwSignal<Option<Vec<Game>>>,
    pub progress: RwSignal<Option<(usize, usize)>>,
    /// The saves that the games came from. Reading one is slow, and telling it again is quick.
    texts: StoredValue<HashSet<String>>,
    /// Counts the readings, so that one which is overtaken stops.
    reading: StoredValue<usize>,
    saves: Saves,
}

impl History {
    /// It follows imports and other tabs.
    pub fn new() -> Self {
        let history = Self {
            games: RwSignal::new(None),
            progress: RwSignal::new(None),
            texts: StoredValue::default(),
            reading: StoredValue::new(0),
            saves: expect_context(),
        };
        Effect::new(move || {
            history.saves.read(|store| store.follow(&slots::RECORDS));
            *history.reading.write_value() += 1;
            let reading = history.reading.get_value();
            spawn_local(async move {
                history.read(reading).await;
            });
        });
        history
    }

    async fn read(self, reading: usize) -> Option<()> {
        let go_on = async |wait| {
            pause(wait).await;
            self.reading.try_get_value().filter(|&latest| latest == reading)
        };
        go_on(if reading == 1 { Duration::ZERO } else { LULL }).await?;
        let saves: Vec<_> = self.saves.read(|store| {
            let slots = store.slots(&slots::RECORDS).into_iter();
            slots.filter_map(|slot| Some((store.raw(&slot)?, slot))).collect()
        });
        let texts: HashSet<_> = saves.iter().map(|(text, _)| text.clone()).collect();
        let keeps_all = self.texts.read_value().is_subset(&texts);
        let is_new = |text| !keeps_all || !self.texts.read_value().contains(text);
        let unread: Vec<_> =
            saves.iter().filter(|(text, _)| is_new(text)).map(|it| &it.1).collect();
        let mut games: Vec<Game> = Vec::new();
        for step in unread.chunks(GAMES_PER_STEP) {
            if !games.is_empty() {
                self.progress.set(Some((games.len(), unread.len())));
                go_on(Duration::ZERO).await?;
            }
            self.saves
                .write(|store| games.extend(step.iter().filter_map(|slot| store.claim(slot))));
        }
        if !(keeps_all && games.is_empty() && self.games.read_untracked().is_some()) {
            self.games.update(|known| {
                games.extend(known.take().filter(|_| keeps_all).unwrap_or_default());
                games.sort_by_cached_key(Game::place_in_history);
                *known = Some(games);
            });
        }
        self.texts.set_value(texts);
        self.progress.set(None);
        Some(())
    }
}

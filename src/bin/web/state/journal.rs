//! What practice remembers, and the search of recent games for more.

use mastermind::{
    game::{Game, Journal},
    protocol::RateTurns,
    storage::practice::{self, first_unjudged, suspects},
};

use super::{Consultation, Progress, Saves, Status};
use crate::{browser::clock::now, prelude::*};

/// It follows every answer, in this tab or another.
pub fn use_journal() -> Memo<Journal> {
    let saves = expect_context::<Saves>();
    saves.write(practice::tidy);
    Memo::new(move |_| saves.read(practice::journal))
}

/// Has the worker review each recent game that may hold a mistake, once.
#[derive(Clone, Copy)]
pub struct MistakeSearch {
    pub progress: Progress,
    journal: Memo<Journal>,
    /// The one being reviewed.
    game: Memo<Option<Game>>,
}

impl MistakeSearch {
    pub fn new(journal: Memo<Journal>) -> Self {
        let saves = expect_context::<Saves>();
        let suspects = Memo::new(move |_| saves.read(suspects));
        let game = Memo::new(move |_| saves.read(|store| first_unjudged(store, &suspects.read())));
        let rated = Consultation::new(move || game.read().as_ref().map(|it| RateTurns::own(&**it)));
        // Two games may have the same rows, and so ask the same question.
        rated.on_answer_and_change(game, move |_, rated| {
            if let (Some(game), suspects) = (game.get(), suspects.get()) {
                saves.write(|store| practice::judge(store, &game, &rated.turns, &suspects));
            }
        });
        Self { progress: rated.progress, journal, game }
    }

    /// Whether it is too soon to say if any mistake is due. Those of today's games cannot be.
    pub fn is_pending(self) -> bool {
        let today = now().day();
        self.progress.status.get() == Status::Working
            && self.game.read().as_ref().is_some_and(|it| it.began().day() < today)
            && self.journal.read().due(today).is_empty()
    }
}

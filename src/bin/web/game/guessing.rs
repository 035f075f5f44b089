//! Checking the row, and telling what came of it.

use leptos::prelude::*;
use mastermind::{
    game::{CheckError, Dodge, Game},
    rules::Row,
};

use crate::{
    browser::focus,
    state::{Consultation, Messages, Progress, Saved, SheetId, Sheets, t, text, use_settings},
};

#[derive(Clone, Copy)]
pub struct Guessing {
    game: Saved<Game>,
    /// Set while a checked row waits for the worker to find its devious clue.
    dodge: RwSignal<Option<Dodge>>,
    pub dodging: Progress,
    /// Why the row cannot be the secret, if the player wants to hear of that.
    pub warning: Signal<Option<String>>,
    messages: Messages,
    sheets: Sheets,
}

impl Guessing {
    pub fn new(game: Saved<Game>) -> Self {
        let settings = use_settings();
        let dodge = RwSignal::new(None);
        let dodged = Consultation::new(move || dodge.get());
        let warning = move || game.read().warning(&settings.read()).map(|it| text().sentence(&it));
        let guessing = Self {
            game,
            dodge,
            dodging: dodged.progress,
            warning: Signal::derive(warning),
            messages: expect_context(),
            sheets: expect_context(),
        };
        dodged.on_answer(move |asked, secret| {
            dodge.set(None);
            if let Some(result) = game.update(|game| game.check_dodged(&asked, secret)) {
                guessing.tell(result);
            }
        });
        guessing
    }

    /// Checks the row, unless there is a warning to give first.
    pub fn check_with_care(self) {
        match self.warning.get_untracked() {
            Some(_) => self.sheets.open(SheetId::Contradiction),
            None => self.check(),
        }
    }

    pub fn check(self) {
        match self.game.with_untracked(Game::slow_dodge) {
            Some(dodge) => self.dodge.set(Some(dodge)),
            None => self.tell(self.game.update(Game::check)),
        }
    }

    fn tell(self, result: Result<Row, CheckError>) {
        match result {
            Ok(row) => {
                let game = self.game.read_untracked();
                self.messages.announce(t!("guess-spoken", number = game.rows().len(), row = row));
                announce_any_end(self.messages, &game);
            }
            Err(error) => self.messages.tell(text().sentence(&error)),
        }
    }
}

/// Follows the announcement of a move with the end of the game, if that was it.
pub fn announce_any_end(messages: Messages, game: &Game) {
    if let Some(headline) = game.headline() {
        messages.announce_more(t!(
            "game-over",
            headline = headline,
            secret = game.round().secret()
        ));
        focus::go_home();
    }
}

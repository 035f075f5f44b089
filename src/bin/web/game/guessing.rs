//! Checking the row, and telling what came of it.

use std::collections::VecDeque;

use leptos::prelude::*;
use mastermind::{
    game::{CheckError, Dodge, Game},
    round::editor::{Edit, Edited},
    rules::Row,
};

use crate::{
    browser::{focus, local_storage::ask_to_persist},
    state::{
        Consultation, DialogId, Dialogs, Entry, Messages, Progress, Saved, t, text, use_settings,
    },
};

/// What a checked row is waiting for.
#[derive(Clone, PartialEq)]
enum Awaited {
    Dodge(Dodge),
    Rival,
}

enum Input {
    Edit(Edit),
    Check,
}

#[derive(Clone, Copy)]
pub struct Guessing {
    game: Saved<Game>,
    awaited: RwSignal<Option<Awaited>>,
    /// What the player did during the wait, which is for the next row.
    backlog: StoredValue<VecDeque<Input>>,
    pub dodging: Progress,
    /// Why the row cannot be the secret, if the player wants to hear of that.
    pub warning: Signal<Option<String>>,
    messages: Messages,
    dialogs: Dialogs,
}

impl Guessing {
    pub fn new(game: Saved<Game>) -> Self {
        let (settings, awaited) = (use_settings(), RwSignal::new(None));
        let dodged = Consultation::new(move || match awaited.get()? {
            Awaited::Dodge(dodge) => Some(dodge),
            Awaited::Rival => None,
        });
        let warning = move || game.read().warning(&settings.read()).map(|it| text().sentence(&it));
        let guessing = Self {
            game,
            awaited,
            backlog: StoredValue::default(),
            dodging: dodged.progress,
            warning: Signal::derive(warning),
            messages: expect_context(),
            dialogs: expect_context(),
        };
        dodged.on_answer(move |asked, secret| {
            awaited.set(None);
            if let Some(result) = game.update(|game| game.check_dodged(&asked, secret)) {
                guessing.tell(result);
            }
            guessing.catch_up();
        });
        Effect::new(move || {
            if awaited.get() == Some(Awaited::Rival) && !game.read().is_rivals_turn() {
                awaited.set(None);
                guessing.backlog.write_value().push_front(Input::Check);
                untrack(|| guessing.catch_up());
            }
        });
        guessing
    }

    pub fn entry(self) -> Entry {
        let on_edit = move |edit| self.take(Input::Edit(edit));
        Entry::new(move || self.game.read().editor, on_edit, move || drop(self.take(Input::Check)))
    }

    /// The way to stop waiting, while a checked row waits.
    pub fn on_cancel(self) -> Signal<Option<Callback<()>>> {
        let cancel = Callback::new(move |()| {
            self.awaited.set(None);
            self.backlog.write_value().clear();
        });
        Signal::derive(move || self.awaited.read().is_some().then_some(cancel))
    }

    /// Checks the row with no warning.
    pub fn check(self) {
        match self.game.with_untracked(Game::slow_dodge) {
            Some(dodge) => self.awaited.set(Some(Awaited::Dodge(dodge))),
            None => self.tell(self.game.update(Game::check)),
        }
    }

    fn take(self, input: Input) -> Edited {
        match input {
            _ if self.awaited.read_untracked().is_some() => {
                self.backlog.write_value().push_back(input)
            }
            Input::Edit(edit) => return self.game.update(|game| game.editor.apply(edit)),
            Input::Check if self.warning.get_untracked().is_some() => {
                self.dialogs.open(DialogId::Contradiction)
            }
            Input::Check => self.check(),
        }
        Edited::Nothing
    }

    fn catch_up(self) {
        let backlog = std::mem::take(&mut *self.backlog.write_value());
        for input in backlog.into_iter().take_while(|_| !self.game.read_untracked().is_over()) {
            let edited = self.take(input);
            if edited.is_refusal() {
                self.messages.tell(text().say(&edited));
            }
        }
    }

    fn tell(self, result: Result<Row, CheckError>) {
        match result {
            Ok(row) => {
                let game = self.game.read_untracked();
                self.messages.announce(text().numbered_row(None, game.rows().len(), row));
                announce_any_end(self.messages, &game);
            }
            Err(CheckError::RivalsTurn) => self.awaited.set(Some(Awaited::Rival)),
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
        if !game.is_practice() {
            ask_to_persist();
        }
    }
}

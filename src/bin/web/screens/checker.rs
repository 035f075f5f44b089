//! Checking the row, and telling what came of it.

use leptos::prelude::*;
use mastermind::internal::{Answer, CheckError, Game, Question, Row, sentence};

use crate::{
    app::{App, use_app},
    browser::focus,
    components::SheetId,
    consult::{Consultation, consult},
    slot::Slot,
    views::effect,
};

#[derive(Clone, Copy)]
pub struct Checker {
    app: App,
    game: Slot<Game>,
    /// Set while a checked row waits for the worker to find its devious clue.
    asked: RwSignal<Option<Question>>,
    pub dodging: Consultation,
}

impl Checker {
    pub fn new(game: Slot<Game>) -> Self {
        let asked = RwSignal::new(None);
        let checker = Self { app: use_app(), game, asked, dodging: consult(move || asked.get()) };
        effect(move || {
            if let Some(Answer::Dodged(secret)) = checker.dodging.answers().pop() {
                let question = asked.write().take();
                let result =
                    question.and_then(|it| game.update(|game| game.check_dodged(&it, secret)));
                result.into_iter().for_each(|result| checker.tell(result));
            }
        });
        checker
    }

    /// Checks the row, unless the player wants to hear first that it cannot be the secret.
    pub fn check_with_care(self) {
        let contradiction = {
            let (game, settings) = (self.game.peek(), self.app.settings.peek());
            let warns = settings.warn_of_contradiction && !game.round().difficulty().hard;
            let guess = game.editor.code().ok().filter(|_| warns);
            guess.and_then(|guess| game.round().contradiction(guess))
        };
        match contradiction {
            Some(reason) => self.app.open_with(SheetId::Contradiction, sentence(&reason)),
            None => self.check(),
        }
    }

    pub fn check(self) {
        let question = self.game.peek().dodge_question();
        match question {
            Some(_) => self.asked.set(question),
            None => self.tell(self.game.update(Game::check)),
        }
    }

    fn tell(self, result: Result<Row, CheckError>) {
        match result {
            Ok(row) => {
                let number = self.game.peek().rows().len();
                report(self.app, self.game, format!("Guess {number}: {}", row.spoken()));
            }
            Err(error) => self.app.tell(sentence(&error)),
        }
    }
}

/// Announces a move, and the end of the game if that was it.
pub fn report(app: App, game: Slot<Game>, mut news: String) {
    let game = game.peek();
    if game.is_over() {
        news +=
            &format!(" {}. The secret was {}.", game.headline(), game.round().secret().spoken());
        focus::go_home();
    }
    app.announce(news);
}

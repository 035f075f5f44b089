//! A hint, which the player reads one beat at a time.

use leptos::prelude::*;
use mastermind::{
    coach::{
        Fact,
        beat::{Beat, Light, beats},
        hint::{Hint, Remaining, Suggestion},
    },
    game::Game,
    protocol::{BestGuess, NextHint},
    rules::Task,
};

use crate::state::{Consultation, Messages, Progress, Saved, t, text};

/// What the player has asked to see.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    /// With its index.
    Beat(usize),
    CodesLeft,
    BestGuess,
}

/// A page, once the worker has answered.
#[derive(Clone, PartialEq, Eq)]
pub enum Told {
    Beat { beat: Beat, index: usize, count: usize, warns: bool },
    CodesLeft(Remaining),
    BestGuess(Suggestion),
}

/// The hint on a game's open row. It lives apart from its card, which moves with the layout.
#[derive(Clone, Copy)]
pub struct Hints {
    game: Saved<Game>,
    /// The page on show, and the question as it stood when the hint was opened.
    open: RwSignal<Option<(Page, NextHint)>>,
    hint: Memo<Option<Hint>>,
    pub(super) told: Memo<Option<Told>>,
    pub(super) progress: [Progress; 2],
    /// What was last proved. Until the player moves on, asking again shows it again.
    proved: StoredValue<Vec<Fact>>,
    messages: Messages,
}

impl Hints {
    pub fn new(game: Saved<Game>) -> Self {
        let open = RwSignal::new(None::<(Page, NextHint)>);
        let reasoned = Consultation::new(move || Some(open.get()?.1));
        let best = Consultation::new(move || match open.get()? {
            (Page::BestGuess, question) => Some(BestGuess(question.transcript)),
            _ => None,
        });
        let hint = Memo::new(move |_| Some(reasoned.answer()?.hint));
        let told = Memo::new(move |_| match open.get()?.0 {
            Page::Beat(index) => {
                let hint = hint.get()?;
                let (beats, warns) = (beats(&hint), index == 0 && hint.refutes_note());
                Some(Told::Beat {
                    beat: beats.get(index)?.clone(),
                    index,
                    count: beats.len(),
                    warns,
                })
            }
            Page::CodesLeft => Some(Told::CodesLeft(reasoned.answer()?.remaining)),
            Page::BestGuess => Some(Told::BestGuess(best.answer()??)),
        });
        let (progress, proved) = ([reasoned.progress, best.progress], StoredValue::default());
        let hints = Self { game, open, hint, told, progress, proved, messages: expect_context() };

        let row = Memo::new(move |_| game.read().open_row());
        Effect::watch(move || row.get(), move |_, _, _| hints.move_on(), false);
        Effect::watch(
            move || told.get(),
            move |told, _, _| told.iter().for_each(|it| hints.take(it)),
            false,
        );
        hints
    }

    pub fn is_open(self) -> bool {
        self.open.read().is_some()
    }

    /// Opens the hint, or goes on through its beats to the codes left and the best guess.
    pub fn ask(self) {
        let game = self.game.get_untracked();
        if let Err(error) = Task::Solving.check(game.rules()) {
            return self.messages.tell(t!("hint-too-large", error = error));
        }
        match self.told.get_untracked() {
            Some(Told::Beat { index, count, .. }) if index + 1 < count => {
                self.show(Page::Beat(index + 1))
            }
            Some(_) if !self.has_answers_to_give() => self.next(),
            Some(Told::Beat { .. }) => self.show(Page::CodesLeft),
            Some(_) => self.show(Page::BestGuess),
            None if self.open.read_untracked().is_some() => {}
            None => self.open.set(Some((Page::Beat(0), NextHint::of(&game)))),
        }
    }

    pub fn close(self) {
        self.open.set(None);
    }

    /// The pegs and markers that the hint is reading.
    pub fn lights(self) -> Vec<Light> {
        match &*self.told.read() {
            Some(Told::Beat { beat, .. }) => beat.lights(self.game.read_untracked().rows()),
            _ => Vec::new(),
        }
    }

    pub(super) fn show(self, page: Page) {
        self.open.update(|open| *open = open.take().map(|(_, question)| (page, question)));
    }

    /// In a puzzle, the codes left and the best guess would be the answer.
    pub(super) fn has_answers_to_give(self) -> bool {
        self.game.read_untracked().attempt().is_none()
    }

    pub(super) fn has_facts(self) -> bool {
        self.hint.read().as_ref().is_some_and(|hint| !hint.facts().is_empty())
    }

    pub(super) fn note(self) {
        self.game.update(|game| game.add_notes(&self.proved.read_value()));
        self.messages.tell(t!("hint-noted"));
    }

    pub(super) fn next(self) {
        self.move_on();
        self.ask();
    }

    pub(super) fn sentence(self, told: &Told) -> String {
        let game = self.game.read_untracked();
        match told {
            // The rows may have been taken back since the question, as a retry does.
            Told::Beat { .. }
                if self.open.with_untracked(|it| {
                    it.as_ref().is_none_or(|(_, asked)| asked.transcript.rows != game.rows())
                }) =>
            {
                String::new()
            }
            Told::Beat { beat, warns, .. } => {
                let warning = warns.then(|| t!("hint-wrong-note"));
                text().paragraph(warning.into_iter().chain([text().beat(
                    game.rules(),
                    game.rows(),
                    beat,
                )]))
            }
            Told::CodesLeft(remaining) => text().say(remaining),
            Told::BestGuess(best) => {
                t!("hint-in-your-row", guess = best.guess, reason = best.reason)
            }
        }
    }

    fn move_on(self) {
        let proved = std::mem::take(&mut *self.proved.write_value());
        if !proved.is_empty() {
            self.game.update(|game| game.take_hint(&proved));
        }
        self.close();
    }

    fn take(self, told: &Told) {
        self.game.update(|game| match told {
            Told::BestGuess(best) => game.take_suggestion(best.guess),
            _ => game.take_hint(&[]),
        });
        if matches!(told, Told::Beat { index, count, .. } if index + 1 == *count) {
            self.proved
                .set_value(self.hint.get_untracked().map(|it| it.facts()).unwrap_or_default());
        }
        self.messages.announce(self.sentence(told));
    }
}

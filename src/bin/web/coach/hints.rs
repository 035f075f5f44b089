//! A hint, in three steps that the player asks for one at a time.

use leptos::prelude::*;
use mastermind::{
    coach::{
        deduction::Deduction,
        fact::Fact,
        hint::{Hint, Remaining, Suggestion},
    },
    game::Game,
    protocol::{BestGuess, NextHint},
    rules::Task,
};

use crate::state::{Consultation, Messages, Progress, Saved, t, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Deduction = 1,
    CodesLeft,
    BestGuess,
}

/// A step, once the worker has answered.
#[derive(Clone, PartialEq, Eq)]
pub enum Told {
    Hint(Hint),
    CodesLeft(Remaining),
    BestGuess(Suggestion),
}

/// The hint on a game's open row. It lives apart from its card, which moves with the layout.
#[derive(Clone, Copy)]
pub struct Hints {
    pub(super) game: Saved<Game>,
    /// The step on show, and the question as it stood when the hint was opened.
    open: RwSignal<Option<(Step, NextHint)>>,
    pub(super) told: Memo<Option<Told>>,
    pub(super) progress: [Progress; 2],
    /// The fact last shown. Until the player moves on, asking again shows it again.
    fact: StoredValue<Option<Fact>>,
    messages: Messages,
}

impl Hints {
    pub fn new(game: Saved<Game>) -> Self {
        let open = RwSignal::new(None::<(Step, NextHint)>);
        let first = Consultation::new(move || Some(open.get()?.1));
        let last = Consultation::new(move || match open.get()? {
            (Step::BestGuess, question) => Some(BestGuess(question.transcript)),
            _ => None,
        });
        let told = Memo::new(move |_| match open.get()?.0 {
            Step::Deduction => Some(Told::Hint(first.answer()?.hint)),
            Step::CodesLeft => Some(Told::CodesLeft(first.answer()?.remaining)),
            Step::BestGuess => Some(Told::BestGuess(last.answer()??)),
        });
        let progress = [first.progress, last.progress];
        let hints = Self {
            game,
            open,
            told,
            progress,
            fact: StoredValue::new(None),
            messages: expect_context(),
        };

        let row = Memo::new(move |_| game.read().open_row());
        let move_on = move |_: &_, _: Option<&_>, _| {
            hints.pass();
            hints.close();
        };
        Effect::watch(move || row.get(), move_on, false);
        Effect::watch(
            move || told.get(),
            move |told, _, _| told.iter().for_each(|it| hints.take(it)),
            false,
        );
        hints
    }

    pub fn step(self) -> Option<Step> {
        self.open.read().as_ref().map(|&(step, _)| step)
    }

    /// Opens the hint, or goes on to its next step.
    pub fn ask(self) {
        let game = self.game.get_untracked();
        if let Err(error) = Task::Solving.check(game.rules()) {
            return self.messages.tell(t!("hint-too-large", error = error));
        }
        self.open.update(|open| {
            *open = Some(match open.take() {
                None => (Step::Deduction, NextHint::of(&game)),
                Some((Step::Deduction, question)) => (Step::CodesLeft, question),
                Some((_, question)) => (Step::BestGuess, question),
            });
        });
    }

    /// Goes on to another deduction.
    pub(super) fn next(self) {
        self.pass();
        self.close();
        self.ask();
    }

    fn pass(self) {
        if let Some(fact) = self.fact.write_value().take() {
            self.game.update(|game| game.take_hint(Some(fact)));
        }
    }

    pub fn close(self) {
        self.open.set(None);
    }

    /// The indexes of the rows that the hint speaks of.
    pub fn cited(self) -> Vec<usize> {
        self.deduction().map(|deduction| deduction.rows).unwrap_or_default()
    }

    pub(super) fn deduction(self) -> Option<Deduction> {
        match self.told.get()? {
            Told::Hint(hint) => hint.deduction().cloned(),
            _ => None,
        }
    }

    pub(super) fn sentence(self, told: &Told) -> String {
        match told {
            Told::Hint(hint) => text().hint(self.game.read_untracked().rules(), hint),
            Told::CodesLeft(remaining) => text().say(remaining),
            Told::BestGuess(best) => {
                t!("hint-in-your-row", guess = best.guess, reason = best.reason)
            }
        }
    }

    fn take(self, told: &Told) {
        self.game.update(|game| match told {
            Told::Hint(_) | Told::CodesLeft(_) => game.take_hint(None),
            Told::BestGuess(best) => game.take_suggestion(best.guess),
        });
        if let Told::Hint(hint) = told {
            self.fact.set_value(hint.deduction().map(|it| it.fact));
        }
        self.messages.announce(self.sentence(told));
    }
}

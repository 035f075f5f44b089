//! A game on screen. Views send it intents and draw its signals; the library's [`Sitting`] decides
//! what each intent does.

use std::sync::Arc;

use mastermind::{
    game::{
        Aids, Cue, Explanation, HintIntent, Hints, Intent, Kind, News, Playable, Sitting, Undone,
    },
    round::notes::Notes,
    rules::Row,
    storage::Save,
};

use super::{
    Address, Consultation, Entry, Messages, Progress, Saved, cue, fit_check, lasting, t, text,
    use_settings,
};
use crate::{
    browser::{clock::now, focus, local_storage::ask_to_persist, rng},
    prelude::*,
};

/// Runs a change on the game, wherever that is kept.
type Update = Box<dyn Fn(&mut dyn FnMut(&mut dyn Playable)) + Send + Sync>;

/// A game with its kind forgotten, so that one copy of the views serves every kind.
pub struct Seat {
    game: Signal<Arc<dyn Playable>>,
    update: Update,
}

impl Seat {
    pub fn new(
        game: impl Get<Value: Playable> + Send + Sync + 'static,
        update: impl Fn(&mut dyn FnMut(&mut dyn Playable)) + Send + Sync + 'static,
    ) -> Self {
        Self { game: Signal::derive(move || Arc::new(game.get()) as _), update: Box::new(update) }
    }
}

impl<G: Kind + Save> From<Saved<G>> for Seat {
    fn from(game: Saved<G>) -> Self {
        Self::new(*game, move |change| {
            game.update(|game| (game as &mut dyn Playable).make_move(now(), &mut rng(), change))
        })
    }
}

impl<G: Kind> From<RwSignal<G>> for Seat {
    fn from(game: RwSignal<G>) -> Self {
        Self::new(game, move |change| change(&mut *game.write()))
    }
}

#[derive(Clone, Copy)]
pub struct Table {
    pub game: Memo<Arc<dyn Playable>>,
    pub rows: Memo<Vec<Row>>,
    pub is_over: Memo<bool>,
    pub notes: Memo<Notes>,
    pub hints: Memo<Hints>,
    pub entry: Entry,
    pub is_cheating: bool,
    pub dodging: Progress,
    /// Whether the row being filled fits each row, while the fit check is on show.
    pub fits: Memo<Option<Vec<bool>>>,
    pub explanation: Memo<Option<Explanation>>,
    /// Whether the player has opened the notes.
    pub shows_notes: RwSignal<bool>,
    sitting: ReadSignal<Sitting>,
    on_intent: Callback<Intent>,
}

impl Table {
    /// `on_end` announces the end of the game.
    pub fn new(seat: Seat, is_cheating: bool, on_end: fn(&dyn Playable)) -> Self {
        let game = Memo::new_with_compare(move |_| seat.game.get(), |_, _| true);
        let (sitting, set_sitting) = lasting(|| Sitting::new(&**game.read_untracked())).split();
        let (settings, link) = (use_settings(), expect_context::<Address>().link());
        let aids = move || {
            settings.with(|it| Aids {
                cheat: is_cheating,
                fills_notes: it.fills_notes,
                fit_check: fit_check(&link.read(), it),
            })
        };
        let herald = Herald { messages: expect_context(), on_end };
        let on_intent = Callback::new(move |intent: Intent| {
            untrack(|| {
                let (aids, mut news) = (aids(), Vec::new());
                (seat.update)(&mut |game| {
                    news = set_sitting.write().act(game, intent.clone(), aids)
                });
                Cue::of_move(&news, &*game.get()).into_iter().for_each(cue);
                news.into_iter().for_each(|news| herald.tell(&*game.get(), news));
            });
        });
        on_intent.run(Intent::CatchUp);

        let dodged = Consultation::new(move || sitting.read().dodge());
        dodged.on_answer(move |asked, secret| on_intent.run(Intent::Dodged(asked, secret)));

        let fits = Memo::new(move |_| sitting.read().fits(&**game.read(), aids()));
        // A setting or another tab can bring a broken row to light, and the game must record that.
        Effect::new(move || {
            if fits.read().iter().flatten().any(|fits| !fits)
                && !game.read_untracked().desk().is_hinted()
            {
                on_intent.run(Intent::CatchUp);
            }
        });

        Self {
            game,
            rows: Memo::new(move |_| game.read().rows().to_vec()),
            is_over: Memo::new(move |_| game.read().is_over()),
            notes: Memo::new(move |_| sitting.read().notes(&**game.read(), aids())),
            hints: Memo::new(move |_| sitting.read().hints(&**game.read())),
            entry: Entry::with_callbacks(
                Memo::new(move |_| game.read().desk().editor),
                Callback::new(move |edit| on_intent.run(Intent::Edit(edit))),
                Callback::new(move |()| on_intent.run(Intent::Check)),
            ),
            is_cheating,
            dodging: dodged.progress,
            fits,
            explanation: Memo::new(move |_| sitting.read().explanation(&**game.read(), aids())),
            shows_notes: lasting(|| false),
            sitting,
            on_intent,
        }
    }

    pub fn act(self, intent: Intent) {
        self.on_intent.run(intent);
    }

    pub fn hint(self, intent: HintIntent) {
        self.act(Intent::Hint(intent));
    }

    /// Whether the notes are open. They give way to what the fit check has to say.
    pub fn is_noting(self) -> bool {
        self.shows_notes.get() && !self.is_over.get() && self.explanation.read().is_none()
    }

    /// The way to stop waiting, while a checked row waits.
    pub fn on_cancel(self) -> Signal<Option<Callback<()>>> {
        let cancel = Callback::new(move |()| self.act(Intent::StopWaiting));
        Signal::derive(move || self.sitting.read().is_waiting().then_some(cancel))
    }
}

/// Tells the player what came of an intent.
#[derive(Clone, Copy)]
struct Herald {
    messages: Messages,
    on_end: fn(&dyn Playable),
}

impl Herald {
    fn tell(self, game: &dyn Playable, news: News) {
        let messages = self.messages;
        match news {
            News::Edited(edited) => messages.report(&edited),
            News::Scored(index, row) => {
                messages.announce(text().numbered_row(None, index + 1, row))
            }
            // The fit check has a card to show these in.
            News::Refused(error) if error.broken_row().is_some() => {
                messages.announce(text().refusal(&error))
            }
            News::Doubted(doubt) => {
                messages.announce(text().paragraph([text().say(&doubt), t!("fit-insist")]))
            }
            News::Explained(explanation) => messages.announce(text().say(&explanation)),
            News::Breaks(rows) => messages.announce_more(text().breaks(&rows)),
            News::Refused(error) => messages.tell(text().sentence(&error)),
            News::Undone(undone @ Undone::Nothing) => messages.tell(text().say(&undone)),
            News::Undone(undone) => messages.announce(text().say(&undone)),
            News::Noted => messages.tell(t!("hint-noted")),
            News::NoHints(error) => messages.tell(t!("hint-too-large", error = error)),
            News::Ended => {
                (self.on_end)(game);
                focus::go_home();
                if !game.is_practice() {
                    ask_to_persist();
                }
            }
        }
    }
}

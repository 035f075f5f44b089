use mastermind::round::editor::Edited;

use super::speech::text;
use crate::{browser::clock::now, prelude::*};

/// How long it takes to notice a toast, in milliseconds.
const GLANCE: i64 = 2000;

/// What the player is being told.
#[derive(Clone, Copy)]
pub struct Messages {
    status: RwSignal<Message>,
    toast: RwSignal<Option<Message>>,
    notices: RwSignal<Vec<(Message, Term)>>,
    /// How many boards have a place of their own for notices.
    docks: RwSignal<usize>,
    count: StoredValue<usize>,
    told_at: StoredValue<i64>,
}

/// The id tells it from an earlier message in the same words.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Message {
    pub id: usize,
    pub text: String,
}

/// How long a notice stays, unless it is dismissed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Term {
    ThisScreen,
    NextScreen,
    Lasting,
}

impl Messages {
    pub fn new() -> Self {
        Self {
            status: RwSignal::default(),
            toast: RwSignal::default(),
            notices: RwSignal::default(),
            docks: RwSignal::new(0),
            count: StoredValue::new(0),
            told_at: StoredValue::new(0),
        }
    }

    /// What a screen reader was last told.
    pub fn status(self) -> Message {
        self.status.get()
    }

    /// The same, for one who is not to hear of later messages.
    pub fn last(self) -> Message {
        self.status.get_untracked()
    }

    /// The last, when it is for the eye too.
    pub fn toast(self) -> Option<Message> {
        self.toast.get()
    }

    pub fn notices(self) -> Vec<Message> {
        self.notices.read().iter().map(|(notice, _)| notice.clone()).collect()
    }

    /// Takes over showing the notices, for as long as the calling component lives.
    pub fn dock(self) {
        *self.docks.write() += 1;
        on_cleanup(move || *self.docks.write() -= 1);
    }

    pub fn is_docked(self) -> bool {
        self.docks.get() > 0
    }

    /// Tells a screen reader what the eye can see for itself.
    pub fn announce(self, news: String) {
        self.status.set(self.number(news));
        self.toast.set(None);
    }

    /// Announces one of a run of small moves, which must not wipe a toast before it is seen.
    pub fn echo(self, news: String) {
        match now().millis() - self.told_at.get_value() {
            ..GLANCE => self.status.set(self.number(news)),
            _ => self.announce(news),
        }
    }

    /// Adds to the last announcement, which the screen reader may not have finished.
    pub fn announce_more(self, news: String) {
        self.echo(text().paragraph([self.last().text, news]));
    }

    /// Says what came of an edit. One that was turned down must be seen too.
    pub fn report(self, edited: &Edited) {
        match edited {
            Edited::Nothing => {}
            _ if edited.is_refusal() => self.tell(text().say(edited)),
            _ => self.echo(text().say(edited)),
        }
    }

    /// Tells everyone, until the next move.
    pub fn tell(self, news: String) {
        self.announce(news);
        self.toast.set(Some(self.last()));
        self.told_at.set_value(now().millis());
    }

    /// Tells everyone, until they dismiss it or leave the screen. Returns the notice's id.
    pub fn notify(self, news: String) -> usize {
        self.post(news, Term::ThisScreen)
    }

    /// The same, for the screen that is about to take this one's place.
    pub fn notify_next_screen(self, news: String) {
        self.post(news, Term::NextScreen);
    }

    /// Tells everyone of something that holds on every screen, until they dismiss it.
    pub fn warn(self, news: String) {
        self.post(news, Term::Lasting);
    }

    pub fn dismiss(self, id: usize) {
        self.notices.write().retain(|(notice, _)| notice.id != id);
    }

    pub fn leave_screen(self) {
        self.announce(String::new());
        self.notices.write().retain_mut(|(_, term)| {
            let stays = *term != Term::ThisScreen;
            if *term == Term::NextScreen {
                *term = Term::ThisScreen;
            }
            stays
        });
    }

    fn post(self, news: String, term: Term) -> usize {
        let mut notices = self.notices.write();
        notices.retain(|(notice, _)| notice.text != news);
        notices.push((self.number(news), term));
        self.count.get_value()
    }

    fn number(self, text: String) -> Message {
        *self.count.write_value() += 1;
        Message { id: self.count.get_value(), text }
    }
}

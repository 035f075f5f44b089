use leptos::prelude::*;

use super::language::text;

/// What the player is being told.
#[derive(Clone, Copy)]
pub struct Messages {
    status: RwSignal<Message>,
    toast: RwSignal<Option<String>>,
    notices: RwSignal<Vec<Message>>,
    count: StoredValue<usize>,
}

/// The id tells it from an earlier message in the same words.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Message {
    pub id: usize,
    pub text: String,
}

impl Messages {
    pub fn new() -> Self {
        Self {
            status: RwSignal::default(),
            toast: RwSignal::default(),
            notices: RwSignal::default(),
            count: StoredValue::new(0),
        }
    }

    /// What a screen reader was last told.
    pub fn status(self) -> Message {
        self.status.get()
    }

    /// The same, when it is for the eye too.
    pub fn toast(self) -> Option<String> {
        self.toast.get()
    }

    pub fn notices(self) -> Vec<Message> {
        self.notices.get()
    }

    /// Tells a screen reader what the eye can see for itself.
    pub fn announce(self, news: String) {
        self.status.set(self.number(news));
        self.toast.set(None);
    }

    /// Adds to the last announcement, which the screen reader may not have finished.
    pub fn announce_more(self, news: String) {
        self.announce(text().paragraph([self.status.get_untracked().text, news]));
    }

    /// Tells everyone, until the next move.
    pub fn tell(self, news: String) {
        self.announce(news.clone());
        self.toast.set(Some(news));
    }

    /// Tells everyone, until they dismiss it.
    pub fn notify(self, news: String) {
        self.notices.write().push(self.number(news));
    }

    pub fn dismiss(self, id: usize) {
        self.notices.write().retain(|notice| notice.id != id);
    }

    fn number(self, text: String) -> Message {
        *self.count.write_value() += 1;
        Message { id: self.count.get_value(), text }
    }
}

use leptos::task::spawn_local;

use super::{
    dialogs::{DialogId, Dialogs},
    messages::Messages,
    speech::t,
};
use crate::{browser::share, prelude::*};

/// Sends a text on its way.
#[derive(Clone, Copy)]
pub struct Sharing {
    text: StoredValue<String>,
    /// The announcement at which a share sheet was opened. It may have had no way to copy.
    shared_at: RwSignal<Option<usize>>,
    messages: Messages,
    dialogs: Dialogs,
}

impl Sharing {
    pub fn new() -> Self {
        Self {
            text: StoredValue::default(),
            shared_at: RwSignal::default(),
            messages: expect_context(),
            dialogs: expect_context(),
        }
    }

    /// The text last offered.
    pub fn text(self) -> String {
        self.text.get_value()
    }

    /// Tries the share sheet, then the clipboard, then text to select. Call it inside the click.
    pub fn offer(self, text: String) {
        let shared = share::share(&text);
        self.text.set_value(text);
        self.shared_at.set(share::has_sheet().then(|| self.messages.last().id));
        spawn_local(async move {
            if !shared.await {
                self.copy();
            }
        });
    }

    pub fn offers_copy(self) -> bool {
        self.shared_at.get() == Some(self.messages.status().id)
    }

    pub fn copy(self) {
        let copied = share::copy(&self.text.get_value());
        self.shared_at.set(None);
        spawn_local(async move {
            match copied.await {
                true => self.messages.tell(t!("share-copied")),
                false => self.dialogs.open(DialogId::Share),
            }
        });
    }
}

use leptos::{prelude::*, task::spawn_local};

use super::{
    language::t,
    messages::Messages,
    sheets::{SheetId, Sheets},
};
use crate::browser::share;

/// Sends a text on its way.
#[derive(Clone, Copy)]
pub struct Sharing {
    text: RwSignal<String>,
    messages: Messages,
    sheets: Sheets,
}

impl Sharing {
    pub fn new() -> Self {
        Self { text: RwSignal::default(), messages: expect_context(), sheets: expect_context() }
    }

    /// The text last offered.
    pub fn text(self) -> String {
        self.text.get()
    }

    /// Tries the share sheet, then the clipboard, then text to select. Call it inside the click.
    pub fn offer(self, text: String) {
        let shared = share::share(&text);
        self.text.set(text.clone());
        spawn_local(async move {
            if shared.await {
                return;
            }
            match share::copy(&text).await {
                true => self.messages.tell(t!("share-copied")),
                false => self.sheets.open(SheetId::Share),
            }
        });
    }
}

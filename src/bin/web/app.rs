//! The state that every screen shares.

use leptos::prelude::*;
use mastermind::internal::{Link, Settings};

use crate::{
    browser::{location, media_query, storage},
    components::SheetId,
    slot::Slot,
};

/// Keep in step with the breakpoint in style/layout.css.
const WIDE: &str = "(min-width: 52em) and (min-height: 30.01em)";

#[derive(Clone, Copy)]
pub struct App {
    pub settings: Slot<Settings>,
    /// What the URL's query asks for.
    pub link: RwSignal<Link>,
    pub sheet: RwSignal<Option<SheetId>>,
    /// Whether there is room for panels beside the board.
    pub is_wide: RwSignal<bool>,
    /// Messages that stay until they are dismissed.
    pub notices: RwSignal<Vec<String>>,
    /// What a screen reader was last told.
    pub status: RwSignal<String>,
    /// The same, when it is for the eye too.
    pub toast: RwSignal<String>,
}

impl App {
    pub fn provide() -> Self {
        let link = Link::parse(&location::query());
        let notices = RwSignal::new(link.problems.clone());
        storage::report_to(notices);
        let app = Self {
            settings: Slot::open(Settings::SLOT.to_owned(), &Settings::default),
            link: RwSignal::new(link),
            sheet: RwSignal::new(None),
            is_wide: media_query(WIDE),
            notices,
            status: RwSignal::new(String::new()),
            toast: RwSignal::new(String::new()),
        };
        provide_context(app);
        app
    }

    /// Tells a screen reader what the eye can see for itself.
    pub fn announce(self, text: String) {
        self.status.set(text);
        self.toast.set(String::new());
    }

    /// Tells everyone, until the next move.
    pub fn tell(self, text: String) {
        self.status.set(text.clone());
        self.toast.set(text);
    }

    pub fn open(self, sheet: SheetId) {
        self.sheet.set(Some(sheet));
    }

    pub fn close_sheet(self) {
        self.sheet.set(None);
    }

    /// Changes what the URL asks for, without a new entry in the history.
    pub fn set_link(self, link: Link) {
        location::replace_query(&link.query());
        self.link.set(link);
    }
}

pub fn use_app() -> App {
    expect_context()
}

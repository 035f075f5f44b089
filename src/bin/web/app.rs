//! The state that every screen shares.

use leptos::prelude::*;
use mastermind::internal::{Link, Settings};

use crate::{
    browser::{listen, location, media_query, storage},
    components::SheetId,
    route::Route,
    slot::Slot,
};

/// Keep in step with the breakpoint in style/layout.css.
const WIDE: &str = "(min-width: 52em) and (min-height: 30.01em)";

/// It lives as long as the page, so closures need hold only a reference.
pub type App = &'static Shared;

pub struct Shared {
    pub settings: Slot<Settings>,
    pub route: RwSignal<Route>,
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
    /// What the open sheet has to show, if it is one that shows a text.
    pub sheet_text: RwSignal<String>,
}

pub fn provide_app() -> App {
    let notices = RwSignal::new(Vec::new());
    storage::report_to(notices);
    let app: App = Box::leak(Box::new(Shared {
        settings: Slot::open(Settings::SLOT.to_owned(), &Settings::default),
        route: RwSignal::new(Route::Play),
        link: RwSignal::new(Link::default()),
        sheet: RwSignal::new(None),
        is_wide: media_query(WIDE),
        notices,
        status: RwSignal::new(String::new()),
        toast: RwSignal::new(String::new()),
        sheet_text: RwSignal::new(String::new()),
    }));
    provide_context(app);
    app.follow_url();
    listen("popstate", move |_: web_sys::Event| app.follow_url());
    app
}

pub fn use_app() -> App {
    expect_context()
}

impl Shared {
    /// Tells a screen reader what the eye can see for itself.
    pub fn announce(&self, text: String) {
        self.status.set(text);
        self.toast.set(String::new());
    }

    /// Tells everyone, until the next move.
    pub fn tell(&self, text: String) {
        self.status.set(text.clone());
        self.toast.set(text);
    }

    /// Tells everyone, until they dismiss it.
    pub fn notify(&self, text: String) {
        self.notices.write().push(text);
    }

    pub fn open(&self, sheet: SheetId) {
        self.sheet.set(Some(sheet));
    }

    pub fn open_with(&self, sheet: SheetId, text: String) {
        self.sheet_text.set(text);
        self.open(sheet);
    }

    pub fn close_sheet(&self) {
        self.sheet.set(None);
    }

    pub fn go(&self, route: &Route) {
        self.close_sheet();
        let _ = window().location().set_hash(&route.href());
    }

    /// Changes what the URL asks for, without a new entry in the history.
    pub fn set_link(&self, link: Link) {
        location::replace_query(&link.query());
        self.link.set(Link { problems: Vec::new(), ..link });
    }

    fn follow_url(&self) {
        let query = location::query();
        let link = Link::parse(&query);
        // A query that was written after the fragment moves before it, to outlast a change of screen.
        location::replace_query(query.trim_matches(['?', '&']));
        if link.problems != self.link.read_untracked().problems {
            link.problems.iter().for_each(|problem| self.notify(problem.clone()));
        }
        let route = Route::parse(&location::fragment()).unwrap_or_else(|problem| {
            self.notify(problem);
            Route::Play
        });
        document().set_title(&match route {
            Route::Play => "Mastermind".to_owned(),
            _ => format!("{} · Mastermind", route.title()),
        });
        self.close_sheet();
        self.announce(String::new());
        self.link.set(link);
        self.route.set(route);
    }
}

use leptos::ev;
use mastermind::links::{Link, LinkProblem, Query, Route};

use super::{dialogs::Dialogs, messages::Messages, speech::text};
use crate::{
    browser::{dom::listen, location},
    prelude::*,
};

/// The page's URL: the screen that it names, and what its query asks for.
#[derive(Clone, Copy)]
pub struct Address {
    route: RwSignal<Route>,
    link: RwSignal<Link>,
    /// Those told of already, so that a change of screen does not tell of them again.
    problems: StoredValue<Vec<LinkProblem>>,
    messages: Messages,
    dialogs: Dialogs,
}

impl Address {
    pub fn new() -> Self {
        let address = Self {
            route: RwSignal::new(Route::Play),
            link: RwSignal::default(),
            problems: StoredValue::default(),
            messages: expect_context(),
            dialogs: expect_context(),
        };
        address.follow_url();
        listen(ev::popstate, move |_| address.follow_url());
        address
    }

    pub fn route(self) -> ReadSignal<Route> {
        self.route.read_only()
    }

    pub fn link(self) -> ReadSignal<Link> {
        self.link.read_only()
    }

    pub fn go(self, route: &Route) {
        self.dialogs.close();
        let _ = window().location().set_hash(&route.to_string());
    }

    /// Goes to a screen and a link at once, so that Back leaves both.
    pub fn open(self, query: &Query, route: &Route) {
        location::push(&query.to_string(), &route.to_string());
        self.follow_url();
    }

    /// Goes to a screen in place of this one, so that Back skips it.
    pub fn redirect(self, route: &Route) {
        let _ = window().location().replace(&route.to_string());
    }

    /// Changes what the URL asks for, without a new entry in the history.
    pub fn change_link(self, change: impl FnOnce(Link) -> Link) {
        let link = change(self.link.get());
        location::replace_query(&link.query().to_string());
        self.problems.write_value().clear();
        self.link.set(link);
    }

    fn follow_url(self) {
        let query = location::query();
        // A query that was written after the fragment moves before it, to outlast a change of screen.
        location::replace_query(query.trim_matches(['?', '&']));
        let ((link, problems), screen) = (Link::parse(&query), Route::parse(&location::fragment()));
        let route = screen.clone().unwrap_or(Route::Play);
        self.dialogs.close();
        if route != self.route.get_untracked() {
            self.messages.leave_screen();
        }
        if *self.problems.read_value() != problems {
            problems.iter().for_each(|problem| _ = self.messages.notify(text().say(problem)));
            self.problems.set_value(problems);
        }
        if let Err(unknown) = screen {
            self.messages.notify(text().say(&unknown));
        }
        self.link.set(link);
        self.route.set(route);
    }
}

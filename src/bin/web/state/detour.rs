use leptos::ev;

use crate::{
    browser::{dom::listen, focus::Spot, location},
    prelude::*,
};

/// A view that opens over its screen, such as a review. It has an entry in the history, so Back
/// closes it and finds the screen as it was left.
pub struct Detour<T> {
    subject: RwSignal<Option<T>>,
    /// The depth of its entry, while that or a deeper one is current.
    depth: StoredValue<Option<usize>>,
    start: StoredValue<Option<Spot>, LocalStorage>,
}

impl<T> Clone for Detour<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Detour<T> {}

impl<T: Clone + Send + Sync + 'static> Detour<T> {
    pub fn new() -> Self {
        let (subject, depth) = (RwSignal::new(None), StoredValue::new(None));
        let detour = Self { subject, depth, start: StoredValue::new_local(None) };
        listen(ev::popstate, move |_| {
            if depth.get_value().is_some_and(|own| location::depth() < own) {
                detour.leave();
            }
        });
        detour
    }

    /// What the view is about, while it is open.
    pub fn get(self) -> Option<T> {
        self.subject.get()
    }

    pub fn is_open(self) -> bool {
        self.subject.read().is_some()
    }

    pub fn open(self, subject: T) {
        if !self.is_open() {
            let depth = location::depth() + 1;
            self.start.set_value(Some(Spot::now()));
            self.depth.set_value(location::push_depth(depth).then_some(depth));
        }
        self.subject.set(Some(subject));
    }

    pub fn close(self) {
        // Back may have left its entry already.
        if self.depth.get_value().is_some_and(|own| location::depth() >= own) {
            location::back();
        }
        self.leave();
    }

    fn leave(self) {
        self.subject.set(None);
        self.depth.set_value(None);
        if let Some(start) = self.start.write_value().take() {
            start.restore();
        }
    }
}

use leptos::ev;

use super::lasting;
use crate::{
    browser::{dom::listen, focus::Spot, location},
    prelude::*,
};

/// A view that opens over its screen, such as a review. It has an entry in the history, so Back
/// closes it and finds the screen as it was left.
pub struct Detour<T> {
    /// What it is about, and the depth of its entry if the browser allowed one.
    open: RwSignal<Option<(T, Option<usize>)>>,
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
        let detour = Self { open: lasting(|| None), start: StoredValue::new_local(None) };
        listen(ev::popstate, move |_| {
            if detour.depth().is_some_and(|own| location::depth() < own) {
                detour.leave();
            }
        });
        detour
    }

    /// What the view is about, while it is open.
    pub fn get(self) -> Option<T> {
        Some(self.open.get()?.0)
    }

    pub fn is_open(self) -> bool {
        self.open.read().is_some()
    }

    pub fn open(self, subject: T) {
        let mut depth = self.depth();
        if !self.is_open() {
            self.start.set_value(Some(Spot::now()));
            depth = Some(location::depth() + 1).filter(|&it| location::push_depth(it));
        }
        self.open.set(Some((subject, depth)));
    }

    pub fn close(self) {
        // Back may have left its entry already.
        if self.depth().is_some_and(|own| location::depth() >= own) {
            location::back();
        }
        self.leave();
    }

    fn depth(self) -> Option<usize> {
        self.open.read_untracked().as_ref()?.1
    }

    fn leave(self) {
        self.open.set(None);
        if let Some(start) = self.start.write_value().take() {
            start.restore();
        }
    }
}

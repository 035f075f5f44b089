//! Reactive views with their closures boxed.
//!
//! Leptos compiles a copy of its rendering code for each closure type that it is handed. Going
//! through these few functions leaves one copy of each, which keeps the page within its budget.

use leptos::prelude::*;

/// A closure as a trait object. `dyn Fn` would compile three ways to call each; this has one.
pub trait Call<A, R> {
    fn call(&self, argument: A) -> R;
}

impl<A, R, F: Fn(A) -> R> Call<A, R> for F {
    fn call(&self, argument: A) -> R {
        self(argument)
    }
}

type Boxed<R, A = ()> = Box<dyn Call<A, R> + Send + Sync>;

/// Text that follows the signals it reads.
pub fn text(text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    follow(Box::new(move |()| text()))
}

/// A view that is drawn again whenever a signal that it reads changes.
pub fn live<V: IntoAny>(view: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    follow(Box::new(move |()| view().into_any()))
}

/// A view that is drawn again only when its key changes, and so keeps its state and focus.
pub fn keyed<K: Clone + PartialEq + Send + Sync + 'static, V: IntoAny>(
    key: impl Fn() -> K + Send + Sync + 'static,
    view: impl Fn(K) -> V + Send + Sync + 'static,
) -> AnyView {
    follow_key(Box::new(move |()| key()), Box::new(move |key| view(key).into_any()))
}

/// A view that is there only while a condition holds.
pub fn when<V: IntoAny>(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> V + Send + Sync + 'static,
) -> AnyView {
    fn boxed(condition: Boxed<bool>, view: Boxed<AnyView>) -> AnyView {
        follow_key(condition, Box::new(move |holds: bool| holds.then(|| view.call(())).into_any()))
    }
    boxed(Box::new(move |()| condition()), Box::new(move |()| view().into_any()))
}

/// One view for each item of a list that does not change.
pub fn each<T, V: IntoAny>(
    items: impl IntoIterator<Item = T>,
    view: impl Fn(T) -> V,
) -> Vec<AnyView> {
    let mut views = Vec::new();
    for item in items {
        views.push(view(item).into_any());
    }
    views
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(
    derive: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    boxed_memo(Box::new(move |()| derive()))
}

/// Acts on the outside world once the view is up, and again when a signal that it reads changes.
pub fn effect(act: impl Fn() + 'static) {
    fn boxed(act: Box<dyn Call<(), ()>>) {
        Effect::new(move || act.call(()));
    }
    boxed(Box::new(move |()| act()));
}

/// The value of an ARIA state, which unlike a boolean attribute must be spelled out.
pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

fn follow<V: RenderHtml + 'static>(view: Boxed<V>) -> AnyView {
    (move || view.call(())).into_any()
}

fn follow_key<K: Clone + PartialEq + Send + Sync + 'static>(
    key: Boxed<K>,
    view: Boxed<AnyView, K>,
) -> AnyView {
    let key = boxed_memo(key);
    live(move || {
        let key = key.get();
        untrack(|| view.call(key))
    })
}

fn boxed_memo<T: PartialEq + Send + Sync + 'static>(derive: Boxed<T>) -> Memo<T> {
    Memo::new(move |_| derive.call(()))
}

//! Reactive views with their closures boxed.
//!
//! Leptos compiles a copy of its rendering code for each closure type that it is handed. Going
//! through these few functions leaves one copy of each, which keeps the page within its budget.

use leptos::prelude::*;

type Boxed<T> = Box<dyn Fn() -> T + Send + Sync>;

/// Text that follows the signals it reads.
pub fn text(text: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    (Box::new(text) as Boxed<String>).into_any()
}

/// A view that is drawn again whenever a signal that it reads changes.
pub fn live<V: IntoAny>(view: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    (Box::new(move || view().into_any()) as Boxed<AnyView>).into_any()
}

/// A view that is drawn again only when its key changes, and so keeps its state and focus.
pub fn keyed<K, V>(
    key: impl Fn() -> K + Send + Sync + 'static,
    view: impl Fn(K) -> V + Send + Sync + 'static,
) -> AnyView
where
    K: Clone + PartialEq + Send + Sync + 'static,
    V: IntoAny,
{
    let key = memo(key);
    live(move || {
        let key = key.get();
        untrack(|| view(key))
    })
}

/// A view that is there only while a condition holds.
pub fn when<V: IntoAny>(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> V + Send + Sync + 'static,
) -> AnyView {
    keyed(condition, move |holds| holds.then(|| view().into_any()))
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

pub fn memo<T>(derive: impl Fn() -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    boxed_memo(Box::new(derive))
}

fn boxed_memo<T: PartialEq + Send + Sync + 'static>(derive: Boxed<T>) -> Memo<T> {
    Memo::new(move |_| derive())
}

/// Acts on the outside world once the view is up, and again when a signal that it reads changes.
pub fn effect(act: impl Fn() + 'static) {
    Effect::new(Box::new(act) as Box<dyn Fn()>);
}

/// The value of an ARIA state, which unlike a boolean attribute must be spelled out.
pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

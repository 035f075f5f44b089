//! Leptos' prelude, with the page's own control flow.
//!
//! [`Show`] and [`ShowLet`] are used just as Leptos' are. Those are compiled anew for every use,
//! rendering code and all; these forget their types at once, and share one copy.

use std::sync::Arc;

pub use leptos::prelude::*;
use leptos::{control_flow::IntoOptionGetter, either::Either};

#[component]
pub fn Show(
    #[prop(into)] when: Signal<bool>,
    #[prop(optional, into)] fallback: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let when = Memo::new(move |_| when.get());
    branch(Arc::new(move || when.get().then(|| children())), fallback)
}

#[component]
pub fn ShowLet<T: 'static, V: IntoView + 'static, M>(
    some: impl IntoOptionGetter<T, M>,
    #[prop(optional, into)] fallback: ViewFn,
    children: impl Fn(T) -> V + Send + Sync + 'static,
    #[prop(optional)] _marker: std::marker::PhantomData<(T, M)>,
) -> impl IntoView {
    let some = some.into_option_getter();
    branch(Arc::new(move || Some(children(some.run()?).into_any())), fallback)
}

/// Draws its children afresh whenever the key changes: with new elements, and none of the old
/// view's state.
#[component]
pub fn Afresh<K: Clone + PartialEq + Send + Sync + 'static, V: IntoView + 'static>(
    key: impl Fn() -> K + Send + Sync + 'static,
    children: impl Fn(K) -> V + Send + Sync + 'static,
) -> impl IntoView {
    let (last, children) = (ArcStoredValue::new(None), Arc::new(children));
    redrawn(Arc::new(move || {
        let (key, children) = (key(), Arc::clone(&children));
        let is_new = last.write_value().replace(key.clone()).as_ref() != Some(&key);
        is_new.then(|| ViewFn::from(move || children(key.clone())))
    }))
}

fn branch(chosen: Arc<dyn Fn() -> Option<AnyView> + Send + Sync>, fallback: ViewFn) -> AnyView {
    (move || chosen().map_or_else(|| Either::Right(fallback.run()), Either::Left)).into_any()
}

/// Numbers the drawings, since a keyed list replaces an item whose key is new, and never patches it.
fn redrawn(next: Arc<dyn Fn() -> Option<ViewFn> + Send + Sync>) -> AnyView {
    let count = ArcStoredValue::new(0_usize);
    let drawings = move || {
        let drawing = next();
        *count.write_value() += usize::from(drawing.is_some());
        [(count.get_value(), drawing.unwrap_or_default())]
    };
    view! { <For each=drawings key=|&(number, _)| number children=|(_, drawing)| drawing.run() /> }
        .into_any()
}

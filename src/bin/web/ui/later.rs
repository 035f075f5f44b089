//! Parts of the program that are fetched when they are first needed.
//!
//! With the feature `split`, a function marked `wasm_split(name, fallible)` goes into the part of
//! that name, with all that only it uses. That is what Leptos' `#[lazy]` expands to, but for
//! `fallible`, without which a failed download is a panic. Without the feature there are no parts.

use std::rc::Rc;

use futures::{FutureExt, future::LocalBoxFuture};
use leptos::task::spawn_local;

use super::wait::Wait;
use crate::{
    browser::focus,
    prelude::*,
    state::{Progress, Status, t},
};

/// A part's view, unless its download failed.
#[cfg(feature = "split")]
pub type Arrived = Result<ViewFn, wasm_split_helpers::SplitLoaderError>;
#[cfg(not(feature = "split"))]
pub type Arrived = Result<ViewFn, std::convert::Infallible>;

/// What a part's function returns. Its caller gets a future in either build, since the attribute
/// makes the function `async`.
#[cfg(feature = "split")]
pub type Loaded = Arrived;
#[cfg(not(feature = "split"))]
pub type Loaded = std::future::Ready<Arrived>;

pub fn loaded(view: impl Into<ViewFn>) -> Loaded {
    cfg_select! {
        feature = "split" => Ok(view.into()),
        _ => std::future::ready(Ok(view.into())),
    }
}

/// Draws a part's view, at once if the part is there already. Until then it shows the wait, or a
/// failure and the way to retry, and its children.
#[component]
pub fn Later<F: Future<Output = Arrived> + 'static>(
    load: impl Fn() -> F + 'static,
    #[prop(optional)] children: Option<ChildrenFn>,
) -> impl IntoView {
    arrival(Rc::new(move || load().boxed_local()), children)
}

fn arrival(
    load: Rc<dyn Fn() -> LocalBoxFuture<'static, Arrived>>,
    meanwhile: Option<ChildrenFn>,
) -> AnyView {
    let mut loading = load();
    match (&mut loading).now_or_never() {
        Some(Ok(view)) => return view.run(),
        Some(Err(_)) => loading = load(),
        None => {}
    }
    let (view, status) = (RwSignal::new(None::<ViewFn>), RwSignal::new(Status::Working));
    let wait_for = move |loading: LocalBoxFuture<'static, Arrived>| {
        status.set(Status::Working);
        spawn_local(async move {
            // The player may have gone elsewhere meanwhile.
            match loading.await {
                Ok(loaded) => drop(view.try_set(Some(loaded))),
                Err(_) => drop(status.try_set(Status::Failed)),
            }
            focus::go_home_if_adrift();
        });
    };
    wait_for(loading);
    let load = StoredValue::new_local(load);
    let retry = Callback::new(move |()| wait_for(load.get_value()()));
    let progress = Progress { status: status.into(), retry };
    let waiting = move || {
        view! {
            <div class="arriving">
                <Wait progress label=t!("part-loading") failure=t!("part-failed") />
            </div>
            {meanwhile.as_ref().map(|draw| draw())}
        }
    };
    view! {
        <ShowLet some=view fallback=waiting let(view)>
            {view.run()}
        </ShowLet>
    }
    .into_any()
}

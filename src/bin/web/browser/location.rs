//! The page's URL.

use leptos::prelude::window;

/// The query, including one written after the fragment, as in `#/play?cheat`.
pub fn query() -> String {
    let location = window().location();
    let (search, hash) =
        (location.search().unwrap_or_default(), location.hash().unwrap_or_default());
    match hash.split_once('?') {
        Some((_, stray)) => format!("{stray}&{}", search.trim_start_matches('?')),
        None => search,
    }
}

/// The fragment, without a query.
pub fn fragment() -> String {
    let hash = window().location().hash().unwrap_or_default();
    hash.split('?').next().unwrap_or_default().to_owned()
}

/// The address of the site, with neither query nor fragment.
pub fn site() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().to_owned()
}

fn url(query: &str, fragment: &str) -> String {
    format!("{}{}{query}{fragment}", site(), if query.is_empty() { "" } else { "?" })
}

/// Adds an entry to the history, without loading the page again.
pub fn push(query: &str, fragment: &str) {
    let url = url(query, fragment);
    let _ = window().history().and_then(|it| it.push_state_with_url(&0.into(), "", Some(&url)));
}

pub fn replace_query(query: &str) {
    let url = url(query, &fragment());
    if let Ok(history) = window().history() {
        // A sandboxed frame may refuse. The game goes on; only a reload would forget the change.
        let _ = history.replace_state_with_url(&(depth() as u32).into(), "", Some(&url));
    }
}

/// How many views deep into its screen this entry of the history is.
pub fn depth() -> usize {
    let state = window().history().and_then(|history| history.state());
    state.ok().and_then(|it| it.as_f64()).unwrap_or_default() as usize
}

/// Adds an entry to the history at the same URL. Returns whether the browser allowed it.
pub fn push_depth(depth: usize) -> bool {
    window().history().and_then(|history| history.push_state(&(depth as u32).into(), "")).is_ok()
}

pub fn back() {
    let _ = window().history().and_then(|history| history.back());
}

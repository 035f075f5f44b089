use leptos::prelude::*;

use super::sheet::Sheet;
use crate::state::{Sharing, SheetId, t};

/// The last resort for sharing: text to select.
#[component]
pub fn ShareSheet() -> impl IntoView {
    let sharing = expect_context::<Sharing>();
    view! {
        <Sheet id=SheetId::Share title=t!("share-title")>
            <SelectableText label=t!("share-text-label") text=untrack(|| sharing.text()) />
        </Sheet>
    }
}

#[component]
pub fn SelectableText(label: String, text: String) -> impl IntoView {
    view! {
        <textarea aria-label=label readonly rows=text.lines().count() + 2>
            {text.clone()}
        </textarea>
    }
}

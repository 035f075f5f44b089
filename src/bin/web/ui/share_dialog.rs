use super::dialog::Dialog;
use crate::{
    prelude::*,
    state::{DialogId, Sharing, t},
};

/// The last resort for sharing: text to select.
#[component]
pub fn ShareDialog() -> impl IntoView {
    let sharing = expect_context::<Sharing>();
    view! {
        <Dialog id=DialogId::Share title=t!("share-title")>
            <SelectableText label=t!("share-text-label") text=sharing.text() />
        </Dialog>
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

//! The share sheet and the clipboard. Browsers allow each only inside a click, so these functions
//! act at once, and only their outcome is awaited.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, ShareData};

pub fn has_sheet() -> bool {
    navigator_has("share")
}

/// Whether the text reached the share sheet, even if the player then closed that.
pub fn share(text: &str) -> impl Future<Output = bool> + use<> {
    let data = ShareData::new();
    data.set_text(text);
    let sharing = has_sheet().then(|| window().navigator().share_with_data(&data));
    async move {
        let Some(sharing) = sharing else { return false };
        let error = JsFuture::from(sharing).await.err();
        error.is_none_or(|it| it.unchecked_into::<DomException>().name() == "AbortError")
    }
}

/// Whether the text reached the clipboard.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let copying =
        navigator_has("clipboard").then(|| window().navigator().clipboard().write_text(text));
    async move {
        let Some(copying) = copying else { return false };
        JsFuture::from(copying).await.is_ok()
    }
}

/// The clipboard's text, if the browser and the player allow it.
pub fn paste() -> impl Future<Output = Option<String>> {
    let reading = navigator_has("clipboard").then(|| window().navigator().clipboard().read_text());
    async move { JsFuture::from(reading?).await.ok()?.as_string() }
}

pub(super) fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|it| it.is_truthy())
}

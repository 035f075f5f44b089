//! Saving and fetching files.

use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, HtmlAnchorElement, Url};

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let link: HtmlAnchorElement = document().create_element("a")?.dyn_into()?;
    link.set_href(&Url::create_object_url_with_blob(&blob)?);
    link.set_download(name);
    link.click();
    Ok(())
}

/// The text of a language's catalog, from the address that index.html gives.
pub async fn fetch_catalog(tag: &str) -> Option<String> {
    let address = super::dom::find("meta[name=locales]")?.get_attribute("content")?;
    let response =
        JsFuture::from(leptos::prelude::window().fetch_with_str(&address.replace("TAG", tag)));
    let response: web_sys::Response = response.await.ok()?.unchecked_into();
    JsFuture::from(response.text().ok().filter(|_| response.ok())?).await.ok()?.as_string()
}

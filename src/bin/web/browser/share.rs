//! Sharing text, and saving and opening files.

use js_sys::{Array, Function, Object, Promise, Reflect, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Blob, File, HtmlElement, Url};

use crate::{app::App, components::SheetId};

/// Offers a text by the share sheet, else the clipboard, else as text to select. It must be called
/// inside the click, or browsers refuse the first two.
pub fn share(app: App, text: String) {
    let data = Object::new();
    let _ = Reflect::set(&data, &"text".into(), &text.as_str().into());
    settle(
        call(&window().navigator(), "share", &data),
        Box::new(move |outcome| {
            let name_of = |error| Reflect::get(&error, &"name".into()).ok()?.as_string();
            // An AbortError is the player closing the sheet.
            if outcome.is_err_and(|error| name_of(error).as_deref() != Some("AbortError")) {
                copy(app, text);
            }
        }),
    );
}

fn copy(app: App, text: String) {
    let clipboard = Reflect::get(&window().navigator(), &"clipboard".into());
    let copying =
        clipboard.and_then(|clipboard| call(&clipboard, "writeText", &text.as_str().into()));
    settle(
        copying,
        Box::new(move |outcome| match outcome {
            Ok(_) => app.tell("Copied. Paste it wherever you like.".to_owned()),
            Err(_) => app.open_with(SheetId::Share, text),
        }),
    );
}

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let link = document().create_element("a")?;
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob)?)?;
    link.set_attribute("download", name)?;
    link.unchecked_into::<HtmlElement>().click();
    Ok(())
}

/// Reads at most the first `most` bytes of a file.
pub fn read_file(file: &File, most: usize, done: impl FnOnce(Option<Vec<u8>>) + 'static) {
    let reading =
        file.slice_with_i32_and_i32(0, most as i32).map(|start| start.array_buffer().into());
    settle(
        reading,
        Box::new(|outcome| done(outcome.ok().map(|buffer| Uint8Array::new(&buffer).to_vec()))),
    );
}

type Settled = Result<JsValue, JsValue>;

/// Calls a method that this browser may not have.
fn call(object: &JsValue, method: &str, argument: &JsValue) -> Settled {
    Reflect::get(object, &method.into())?.unchecked_into::<Function>().call1(object, argument)
}

/// Waits for a promise. Futures would do the same, at a cost in bytes.
fn settle(promise: Settled, done: Box<dyn FnOnce(Settled)>) {
    let promise: Promise = match promise {
        Ok(promise) => promise.unchecked_into(),
        Err(error) => return done(Err(error)),
    };
    let done = std::rc::Rc::new(std::cell::Cell::new(Some(done)));
    let [resolved, rejected] = [Ok, Err].map(|outcome: fn(JsValue) -> Settled| {
        let done = std::rc::Rc::clone(&done);
        Closure::<dyn FnMut(JsValue)>::new(move |value| {
            done.take().into_iter().for_each(|done| done(outcome(JsValue::clone(&value))))
        })
    });
    let _ = promise.then2(&resolved, &rejected);
    resolved.forget();
    rejected.forget();
}

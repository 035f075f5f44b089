//! A worker's way back to the page.

use mastermind::internal::Answer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(bytes: Vec<u8>);
}

pub fn post(answer: Answer) {
    if let Ok(bytes) = postcard::to_allocvec(&answer) {
        post_message(bytes);
    }
}

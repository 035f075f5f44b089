//! Answers the page's questions to the solver and the coach. public/worker-loader.js calls it.

use mastermind::internal::Request;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(bytes: Vec<u8>);
}

/// Posts each part of the answer as it is found. Returns whether the question could be read.
#[wasm_bindgen]
pub fn answer(question: &[u8]) -> bool {
    let Ok(question) = postcard::from_bytes::<Request>(question) else { return false };
    question.answer(&mut |answer| {
        if let Ok(bytes) = postcard::to_allocvec(&answer) {
            post_message(bytes);
        }
    });
    true
}

fn main() {}

//! Answers the page's questions to the solver and the coach.

mod port;

use mastermind::internal::Question;
use wasm_bindgen::prelude::*;

/// Called by public/worker-loader.js. Returns whether the request could be read.
#[wasm_bindgen]
pub fn answer(request: &[u8]) -> bool {
    postcard::from_bytes(request).map(|request: Question| request.answer(&mut port::post)).is_ok()
}

fn main() {}

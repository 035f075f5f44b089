//! Writes and reads export files for the page.

mod port;

use mastermind::internal::Filing;
use wasm_bindgen::prelude::*;

/// Called by public/worker-loader.js. Returns whether the request could be read.
#[wasm_bindgen]
pub fn answer(request: &[u8]) -> bool {
    postcard::from_bytes(request).map(|request: Filing| port::post(request.answer())).is_ok()
}

fn main() {}

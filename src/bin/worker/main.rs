//! The Web Worker, which answers the page's questions to the solver and the coach.

use mastermind::protocol::wire;
use wasm_bindgen::prelude::*;

/// Smaller than the default allocator, and no slower.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(bytes: Vec<u8>);
}

/// Called by public/worker-loader.js. Returns whether the request could be answered.
#[wasm_bindgen]
pub fn answer(request: &[u8]) -> bool {
    wire::serve(request, &mut post_message).is_ok()
}

fn main() {}

//! Mastermind in the browser.

mod app;
mod browser;
mod components;
mod consult;
mod route;
mod screens;
mod shell;
mod slot;
mod views;

/// Smaller than the default allocator, and no slower.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    leptos::mount::mount_to_body(shell::Shell);
    // The page's stand-in message is for browsers that never get this far.
    if let Some(message) = leptos::prelude::document().get_element_by_id("startup") {
        message.remove();
    }
}

//! Mastermind in the browser.

// A module imports only from those above it. The blank lines keep rustfmt from sorting them.
mod browser;

mod state;

mod ui;

mod board;

mod coach;

mod game;

mod screens;

mod header;

mod app;

/// Smaller than the default allocator, and no slower.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    browser::startup::report_panics();
    wasm_bindgen_futures::spawn_local(async {
        state::prepare_language().await;
        leptos::mount::mount_to_body(app::App);
        browser::startup::report_start();
    });
}

//! Mastermind in the browser.

// A module imports only from those above it. The blank lines keep rustfmt from sorting them.
mod prelude;

mod browser;

mod state;

mod ui;

mod board;

mod coach;

mod game;

mod screens;

mod header;

mod app;

use mastermind::links::Route;

use prelude::*;

/// Smaller than the default allocator, and no slower.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    browser::startup::report_panics();
    wasm_bindgen_futures::spawn_local(start());
}

/// The outline of the board stays until the first screen can be drawn whole.
async fn start() {
    // Tasks and timers run outside every component, and find the language here.
    let root = Owner::new();
    root.set();
    let route = Route::parse(&browser::location::fragment()).unwrap_or(Route::Play);
    // A part that fails now is asked for again by its screen, which says if it fails then.
    let (speech, _) = futures::join!(state::first_speech(), screens::load(route));
    provide_context(speech);
    mount_to_body(app::App);
    browser::startup::report_start();
    std::mem::forget(root);
}

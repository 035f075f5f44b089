//! Tells public/boot.js, which draws the page until the game does, how the game is faring.

use leptos::prelude::window;
use web_sys::{Event, console};

pub fn report_start() {
    report("mastermind:start");
}

/// After a panic no Rust can be trusted to run, so the script shows the message.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        console::error_1(&panic.to_string().into());
        report("mastermind:crash");
    }));
}

fn report(name: &str) {
    let _ = Event::new(name).and_then(|event| window().dispatch_event(&event));
}

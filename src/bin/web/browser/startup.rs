//! Tells public/boot.js, which draws the page until the game does, how the game is faring.

use leptos::prelude::window;
use web_sys::{Event, console};

use super::dom::find;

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

/// Puts the notices of index.html that can show once the game has run into the player's language.
pub fn word_notices(update: &str, crash: &str, reload: &str) {
    let notices = [
        ("#update p", update),
        ("#update button", reload),
        ("#trouble p[data-when=crashed]", crash),
        ("#trouble button", reload),
    ];
    for (selector, words) in notices {
        find(selector).inspect(|element| element.set_text_content(Some(words)));
    }
}

fn report(name: &str) {
    let _ = Event::new(name).and_then(|event| window().dispatch_event(&event));
}

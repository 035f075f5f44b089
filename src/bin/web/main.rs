//! Mastermind in the browser.

mod app;
mod browser;
mod components;
mod screens;
mod shell;
mod slot;
mod views;

fn main() {
    leptos::mount::mount_to_body(shell::Shell);
    // The page's stand-in message is for browsers that never get this far.
    if let Some(message) = leptos::prelude::document().get_element_by_id("startup") {
        message.remove();
    }
}

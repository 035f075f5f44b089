//! What surrounds every screen: the header, notices and the status region.

use leptos::prelude::*;
use mastermind::internal::Theme;

use crate::{
    app::App,
    browser::{focus, keys, media_query},
    components::{Help, Icon, SheetId, button, icon},
    screens::PlayScreen,
    views::{each, effect, live},
};

#[component]
pub fn Shell() -> impl IntoView {
    let app = App::provide();
    focus::keep();
    keys::ignore_held_enter();
    follow_theme(app);
    view! {
        <header>
            <h1>{icon(Icon::Logo)}<span>"Mastermind"</span></h1>
            <div class="tools">
                {tool(app, "How to play", Icon::Help, SheetId::Help)}
                {tool(app, "Menu", Icon::Menu, SheetId::Menu)}
            </div>
        </header>
        <main tabindex="-1">
            {live(move || each(app.notices.get().into_iter().enumerate(), |(index, text)| notice(app, index, text)))}
            <PlayScreen />
            <Help />
            // A fresh element each time, so that the same words are announced twice if need be.
            <div class="spoken" role="status">{live(move || view! { <p>{app.status.get()}</p> })}</div>
        </main>
    }
}

fn tool(app: App, label: &'static str, picture: Icon, sheet: SheetId) -> impl IntoView {
    view! {
        <button class="tool" aria-label=label title=label on:click=move |_| app.open(sheet)>
            {icon(picture)}
        </button>
    }
}

fn notice(app: App, index: usize, text: String) -> impl IntoView {
    view! {
        <div class="notice" role="alert">
            <p>{text}</p>
            {button("Dismiss", "link", move || drop(app.notices.write().remove(index)))}
        </div>
    }
}

fn follow_theme(app: App) {
    let prefers_dark = media_query("(prefers-color-scheme: dark)");
    effect(move || {
        let theme = match app.settings.read().theme {
            Theme::System if prefers_dark.get() => Theme::Dark,
            Theme::System => Theme::Light,
            chosen => chosen,
        };
        if let Some(root) = document().document_element() {
            let _ = root.set_attribute("data-theme", theme.key());
        }
    });
}

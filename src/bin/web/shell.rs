//! What surrounds every screen: the header, notices and the status region.

use leptos::prelude::*;
use mastermind::internal::Theme;

use crate::{
    app::{App, provide_app},
    browser::{focus, keys, media_query},
    components::{Help, Icon, ShareSheet, SheetId, button, icon, notice, tool},
    route::Route,
    screens::screen,
    views::{each, effect, keyed, live},
};

#[component]
pub fn Shell() -> impl IntoView {
    let app = provide_app();
    focus::keep();
    keys::ignore_held_enter();
    follow_theme(app);
    let notices = move || {
        each(app.notices.read().iter().enumerate(), |(index, text)| {
            notice(
                text,
                Some(button("Dismiss", "link", move || drop(app.notices.write().remove(index)))),
            )
        })
    };
    view! {
        <header>
            <h1>{icon(Icon::Logo)}<span>"Mastermind"</span></h1>
            <nav>{each(Route::TABS, |route| tab(app, route))}</nav>
            <div class="tools">
                {tool("How to play", Icon::Help, move || app.open(SheetId::Help))}
                {tool("Statistics", Icon::Chart, move || app.go(&Route::Statistics))}
                {tool("Menu", Icon::Menu, move || app.open(SheetId::Menu))}
            </div>
        </header>
        <main tabindex="-1">
            {live(notices)}
            {keyed(move || app.route.read().href(), move |_| screen(&app.route.read_untracked()))}
            <Help />
            <ShareSheet />
            // A fresh element each time, so that the same words are announced twice if need be.
            <div class="spoken" role="status">
                {live(move || view! { <p>{app.status.get()}</p> })}
            </div>
        </main>
    }
}

fn tab(app: App, route: Route) -> impl IntoView {
    let (href, title) = (route.href(), route.title());
    view! {
        <a href=href aria-current=move || if *app.route.read() == route { "page" } else { "false" }>
            {title}
        </a>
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

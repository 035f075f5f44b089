//! What surrounds every screen: the header, notices and the status region.

use leptos::prelude::*;
use mastermind::{game::Theme, links::Route};

use crate::{
    board::HelpSheet,
    browser::{
        clock::now,
        dom::{media_query, set_root_attribute},
        focus,
    },
    screens::Screen,
    state::{Address, Saves, SheetId, Sheets, provide_contexts, t, text, use_settings},
    ui::{Glyph, Icon, IconButton, Notices, ShareSheet, StatusRegion, TapCover},
};

const TABS: [Route; 4] = [Route::Play, Route::Daily, Route::Duel, Route::Solver];

#[component]
pub fn App() -> impl IntoView {
    provide_contexts();
    focus::keep();
    follow_theme();
    set_root_attribute("lang", text().language());
    let (saves, sheets) = (expect_context::<Saves>(), expect_context::<Sheets>());
    saves.with(|store| store.sweep(now()));
    let route = expect_context::<Address>().route();
    Effect::new(move || {
        document().set_title(&match route.get() {
            Route::Play => t!("app-name"),
            route => t!("document-title", screen = route),
        });
    });
    view! {
        <Header />
        <main tabindex="-1">
            <Notices />
            <For each=move || [route.get()] key=Route::clone let(route)>
                <Screen route />
            </For>
            <HelpSheet />
            <ShareSheet />
            <StatusRegion is_inert=move || sheets.is_any_open() />
            <TapCover />
        </main>
    }
}

#[component]
fn Header() -> impl IntoView {
    let (address, sheets) = (expect_context::<Address>(), expect_context::<Sheets>());
    let tab = |route: Route| {
        let (href, name) = (route.to_string(), text().say(&route));
        let current = move || (*address.route().read() == route).then_some("page");
        view! {
            <a href=href aria-current=current>
                {name}
            </a>
        }
    };
    view! {
        <header>
            <h1>
                <Icon glyph=Glyph::Logo />
                <span>{t!("app-name")}</span>
            </h1>
            <nav>{TABS.map(tab)}</nav>
            <div class="tools">
                <IconButton
                    label=t!("help-title")
                    glyph=Glyph::Help
                    on_press=move || sheets.open(SheetId::Help)
                />
                <IconButton
                    label=t!("screen-statistics")
                    glyph=Glyph::Chart
                    on_press=move || address.go(&Route::Statistics)
                />
                <IconButton
                    label=t!("menu")
                    glyph=Glyph::Menu
                    on_press=move || sheets.open(SheetId::Menu)
                />
            </div>
        </header>
    }
}

fn follow_theme() {
    let (settings, prefers_dark) = (use_settings(), media_query("(prefers-color-scheme: dark)"));
    Effect::new(move || {
        let theme = match settings.read().theme {
            Theme::System if prefers_dark.get() => Theme::Dark,
            Theme::System => Theme::Light,
            chosen => chosen,
        };
        set_root_attribute("data-theme", theme.key());
    });
}

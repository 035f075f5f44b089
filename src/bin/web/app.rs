//! What surrounds every screen: the navigation, notices and the status region.

use leptos::prelude::*;
use mastermind::{game::Theme, links::Route};

use crate::{
    board::HelpDialog,
    browser::{
        clock::now,
        dom::{media_query, set_root_attribute},
        focus,
        startup::word_notices,
    },
    header::{Header, MoreDialog},
    screens::{LessonDialog, Screen},
    state::{Address, Dialogs, Saves, follow_language, provide_contexts, t, text, use_settings},
    ui::{Notices, ShareDialog, StatusRegion, TapCover},
};

#[component]
pub fn App() -> impl IntoView {
    provide_contexts();
    focus::keep();
    follow_theme();
    expect_context::<Saves>().with(|store| store.sweep(now()));
    let language = follow_language();
    // The state outlives the view, so a game goes on in the new language.
    view! {
        <For each=move || [language.get()] key=|&tag| tag let(_)>
            <Frame />
        </For>
    }
}

#[component]
fn Frame() -> impl IntoView {
    set_root_attribute("lang", text().language());
    word_notices(&t!("update-ready"), &t!("crashed"), &t!("reload"));
    let dialogs = expect_context::<Dialogs>();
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
            <HelpDialog />
            <MoreDialog />
            <LessonDialog />
            <ShareDialog />
            <StatusRegion is_inert=move || dialogs.is_any_open() />
            <TapCover />
        </main>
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

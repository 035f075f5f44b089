//! What surrounds every screen: the navigation, notices and the status region.

use mastermind::{game::Theme, links::Route};

use crate::{
    board::HelpDialog,
    browser::{
        dom::{media_query, set_root_attribute},
        focus,
        startup::word_notices,
    },
    header::Header,
    prelude::*,
    screens::{KeepingOffer, LessonDialog, Screen},
    state::{
        Address, Dialogs, Messages, Saves, Speech, follow_language, provide_contexts, t, text,
        use_settings,
    },
    ui::{Notices, ShareDialog, StatusRegion, TapCover},
};

#[component]
pub fn App() -> impl IntoView {
    provide_contexts();
    focus::keep();
    follow_theme();
    follow_language();
    let (speech, saves) = (expect_context::<Speech>(), expect_context::<Saves>());
    // The saves outlive the view, so a game goes on in a new language. After an erasure, no view
    // may hold on to what it had read.
    view! {
        <Afresh key=move || (speech.editions().get(), saves.erasures()) let(_)>
            <Frame />
        </Afresh>
    }
}

#[component]
fn Frame() -> impl IntoView {
    set_root_attribute("lang", text().language());
    set_root_attribute("data-markers", text().markers().key());
    word_notices(&t!("update-ready"), &t!("crashed"), &t!("reload"));
    let (dialogs, messages) = (expect_context::<Dialogs>(), expect_context::<Messages>());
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
            <Show when=move || !messages.is_docked()>
                <Notices />
            </Show>
            <KeepingOffer />
            <Afresh key=move || route.get() let(route)>
                <Screen route />
            </Afresh>
            <HelpDialog />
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

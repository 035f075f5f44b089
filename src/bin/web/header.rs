//! The name or the way back, the four tabs, and the menu's button.

use leptos::ev;
use mastermind::{links::Route, storage::lookups};

use crate::{
    browser::dom::wants_a_tab,
    prelude::*,
    state::{Address, DialogId, Dialogs, Saves, t, text},
    ui::{Glyph, Icon, IconButton},
};

#[component]
pub fn Header() -> impl IntoView {
    let (address, dialogs) = (expect_context::<Address>(), expect_context::<Dialogs>());
    let (saves, route) = (expect_context::<Saves>(), address.route());
    // Play is the player's own game, and not the blank board of some link's rules.
    let follow = move |target: &Route, event: ev::MouseEvent| {
        let link = address.link().get();
        let own = saves.read(|store| lookups::play_link(store, &link));
        if *target == Route::Play && own != link && !wants_a_tab(&event) {
            event.prevent_default();
            address.open(&own.query(), target);
        }
    };
    let tab = move |tab: Route| {
        let (href, name, own) = (tab.to_string(), text().say(&tab), tab.clone());
        let current = move || (route.read().tab().as_ref() == Some(&own)).then_some("page");
        view! {
            <a href=href aria-current=current on:click=move |event| follow(&tab, event)>
                {name}
            </a>
        }
    };
    let way_back = move |parent: Route| {
        let (href, label) = (parent.to_string(), t!("back-to", screen = parent));
        view! {
            <a class="tool way-back" href=href on:click=move |event| follow(&parent, event)>
                <Icon glyph=Glyph::Back />
                <span>{label}</span>
            </a>
        }
    };
    view! {
        <header>
            <div class="corner">
                <ShowLet some=move || route.read().parent() children=way_back />
                <h1>
                    <Icon glyph=Glyph::Logo />
                    <span>{t!("app-name")}</span>
                </h1>
            </div>
            <nav>{Route::TABS.map(tab)}</nav>
            <div class="corner">
                <IconButton
                    label=t!("menu")
                    glyph=Glyph::Menu
                    on_press=move || dialogs.open(DialogId::Menu)
                />
            </div>
        </header>
    }
}

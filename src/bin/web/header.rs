//! The name, the way to every screen, and the menu's button.

use leptos::ev;
use mastermind::{links::Route, storage::lookups};

use crate::{
    browser::dom::wants_a_tab,
    prelude::*,
    state::{Address, DialogId, Dialogs, Saves, t, text},
    ui::{Dialog, Glyph, Icon, IconButton},
};

const TABS: [Route; 4] = [Route::Play, Route::Daily, Route::Puzzles, Route::Learn];
/// Tabs on a wide screen. A narrow one has them under More.
const WIDE_TABS: [Route; 3] = [Route::Duel, Route::Matches, Route::Solver];

#[component]
pub fn Header() -> impl IntoView {
    let (address, dialogs) = (expect_context::<Address>(), expect_context::<Dialogs>());
    let section = Memo::new(move |_| address.route().read().section());
    let saves = expect_context::<Saves>();
    let to_own_game = move |event: ev::MouseEvent| {
        let link = address.link().get();
        let own = saves.read(|store| lookups::play_link(store, &link));
        if own != link && !wants_a_tab(&event) {
            event.prevent_default();
            address.open(&own.query(), &Route::Play);
        }
    };
    let tab = move |route: Route| {
        let (href, name, is_wide) =
            (route.to_string(), text().say(&route), WIDE_TABS.contains(&route));
        let is_play = route == Route::Play;
        let current = move || (*section.read() == route).then_some("page");
        view! {
            <a href=href class:wide=is_wide aria-current=current on:click=move |event| if is_play { to_own_game(event) }>
                {name}
            </a>
        }
    };
    // It stands in for the tab of a screen that it leads to.
    let more = Signal::derive(move || match section.get() {
        route if WIDE_TABS.contains(&route) => text().say(&route),
        _ => t!("more"),
    });
    view! {
        <header>
            <h1>
                <Icon glyph=Glyph::Logo />
                <span>{t!("app-name")}</span>
            </h1>
            <nav>
                {TABS.map(tab)} {WIDE_TABS.map(tab)}
                <button
                    class="more"
                    aria-haspopup="dialog"
                    aria-current=move || WIDE_TABS.contains(&section.read()).then_some("page")
                    on:click=move |_| dialogs.open(DialogId::More)
                >
                    {more}
                </button>
            </nav>
            <div class="tools">
                <IconButton
                    label=t!("help-title")
                    glyph=Glyph::Help
                    on_press=move || dialogs.open(DialogId::Help)
                />
                <IconButton
                    label=t!("screen-statistics")
                    glyph=Glyph::Chart
                    on_press=move || address.go(&Route::Statistics)
                />
                <IconButton
                    label=t!("menu")
                    glyph=Glyph::Menu
                    on_press=move || dialogs.open(DialogId::Menu)
                />
            </div>
        </header>
    }
}

#[component]
pub fn MoreDialog() -> impl IntoView {
    let dialogs = expect_context::<Dialogs>();
    let item = move |route: Route| {
        let href = route.to_string();
        let about = t!("screen-about", screen = href.trim_start_matches("#/"));
        view! {
            <a class="destination" href=href on:click=move |_| dialogs.close()>
                <strong>{text().say(&route)}</strong>
                " "
                <span class="muted">{about}</span>
            </a>
        }
    };
    view! {
        <Dialog id=DialogId::More title=t!("more-title")>
            <div class="destinations">
                {WIDE_TABS.map(item)} {[Route::SetChallenge(None), Route::Statistics].map(item)}
            </div>
        </Dialog>
    }
}

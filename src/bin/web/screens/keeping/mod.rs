//! Keeping a player's data: in a file, or in an app on the home screen.

mod backup;
mod importing;
mod install;
mod paste_link;

use mastermind::{links::Route, storage::lookups};

use crate::{
    browser::local_storage::Habitat,
    prelude::*,
    state::{Address, DialogId, Dialogs, Saves, t, use_settings},
    ui::{Dialog, Later, Loaded, Offer, loaded},
};
pub use backup::Backup;

/// On Apple's systems, leads to the home screen once there is something to lose, and there to the
/// games that were left in the browser.
#[component]
pub fn KeepingOffer() -> impl IntoView {
    let (saves, route) = (expect_context::<Saves>(), expect_context::<Address>().route());
    let (settings, habitat) = (use_settings(), Habitat::here());
    let is_due = move || {
        habitat != Habitat::Other
            && route.get() != Route::Statistics
            && !settings.read().declines_home_screen
            && saves.read(lookups::has_something_to_lose) == (habitat == Habitat::AppleBrowser)
    };
    view! {
        <Show when=is_due>
            <HomeScreenOffer class:between-games=habitat == Habitat::AppleBrowser />
        </Show>
        <Dialog id=DialogId::Keep title=t!("keep-title")>
            <Later load=install_steps />
        </Dialog>
        <Dialog id=DialogId::PasteLink title=t!("paste-link")>
            <Later load=paste_form />
        </Dialog>
    }
}

#[component]
fn HomeScreenOffer() -> impl IntoView {
    let (dialogs, is_app) = (expect_context::<Dialogs>(), Habitat::here() == Habitat::AppleApp);
    view! {
        <Offer
            text=t!("keep-offer", app = is_app)
            action=t!("keep-action", app = is_app)
            on_press=move || dialogs.open(DialogId::Keep)
        />
    }
}

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(tools, fallible))]
fn install_steps() -> Loaded {
    loaded(install::InstallSteps)
}

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(tools, fallible))]
fn paste_form() -> Loaded {
    loaded(|| view! { <paste_link::PasteForm label=t!("paste-link-label") /> })
}

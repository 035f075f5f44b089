use mastermind::links::Route;

use super::{button::Button, dialog::Dialog, later::Later, settings_form::settings_form};
use crate::{
    prelude::*,
    state::{Address, DialogId, Dialogs, t},
};

/// The menu: the screen's own actions, which are its children, then the statistics, the help and the settings.
#[component]
pub fn Menu(#[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let (address, dialogs) = (expect_context::<Address>(), expect_context::<Dialogs>());
    view! {
        <Dialog id=DialogId::Menu title=t!("menu")>
            <div class="menu">{children.as_ref().map(|actions| actions())}</div>
            <div class="menu">
                <Button
                    label=t!("screen-statistics")
                    on_press=move || address.go(&Route::Statistics)
                />
                <Button label=t!("help-title") on_press=move || dialogs.open(DialogId::Help) />
            </div>
            <h2 class="eyebrow">{t!("settings")}</h2>
            <Later load=settings_form />
        </Dialog>
    }
}

use mastermind::{
    game::{FitCheck, Theme},
    links::{Link, Route},
    rules::Markers,
    text::Language,
};

use super::{
    button::Button,
    choice::{Dropdown, Segments, Toggle},
    dialog::Dialog,
};
use crate::{
    prelude::*,
    state::{
        Address, DialogId, Dialogs, choose_fit_check, chosen_language, fit_check, t, text,
        use_settings,
    },
};

/// The menu: the screen's own actions, which are its children, then help and the settings.
#[component]
pub fn Menu(#[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let (address, dialogs) = (expect_context::<Address>(), expect_context::<Dialogs>());
    view! {
        <Dialog id=DialogId::Menu title=t!("menu")>
            <div class="menu">
                {children.as_ref().map(|actions| actions())}
                <Button label=t!("help-title") on_press=move || dialogs.open(DialogId::Help) />
                <Button
                    label=t!("screen-statistics")
                    on_press=move || address.go(&Route::Statistics)
                />
                <Button label=t!("screen-set") on_press=move || address.go(&Route::SetChallenge(None)) />
                <Button label=t!("paste-link") on_press=move || dialogs.open(DialogId::PasteLink) />
            </div>
            <SettingsForm />
        </Dialog>
    }
}

#[component]
fn SettingsForm() -> impl IntoView {
    let (address, settings) = (expect_context::<Address>(), use_settings());
    let named = Language::ALL.iter().map(|&it| (Some(it), it.name.to_owned()));
    let languages = [(None, t!("language-automatic"))].into_iter().chain(named).collect();
    let language = move || chosen_language(&address.link().read(), &settings.read());
    let choose = move |language: Option<Language>| {
        settings.update(|it| it.language = language.map(|it| it.tag.to_owned()));
        // The link's language would go before the setting.
        address.change_link(|link| Link { language: None, ..link });
    };
    view! {
        <div class="form">
            <Dropdown
                label=t!("setting-language")
                options=languages
                value=language
                on_change=choose
            />
            <Segments
                label=t!("setting-theme")
                options=Theme::ALL.map(|theme| (theme, text().say(&theme))).to_vec()
                value=move || settings.read().theme
                on_change=move |theme| settings.update(|it| it.theme = theme)
            />
            <Dropdown
                label=t!("setting-markers")
                options=Markers::ALL.map(|it| (it, t!("markers-name", markers = it.key()))).to_vec()
                value=move || settings.read().markers
                on_change=move |markers| settings.update(|it| it.markers = markers)
            />
            <Segments
                label=t!("setting-fit")
                options=FitCheck::ALL.map(|it| (it, t!("fit-setting", setting = it.key()))).to_vec()
                value=move || fit_check(&address.link().read(), &settings.read())
                on_change=move |chosen| choose_fit_check(address, settings, chosen)
            />
            <Toggle
                label=t!("setting-keys")
                is_on=move || settings.read().character_keys
                on_change=move |is_on| settings.update(|it| it.character_keys = is_on)
            />
            <Toggle
                label=t!("setting-codes-left")
                is_on=move || settings.read().show_codes_left
                on_change=move |is_on| settings.update(|it| it.show_codes_left = is_on)
            />
            <Toggle
                label=t!("setting-fill-notes")
                is_on=move || settings.read().fills_notes
                on_change=move |is_on| settings.update(|it| it.fills_notes = is_on)
            />
        </div>
    }
}

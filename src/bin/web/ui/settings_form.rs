use mastermind::{
    game::{Cue, FitCheck, Settings, Theme},
    links::Link,
    rules::Markers,
    text::Language,
};

use super::{
    choice::{Dropdown, Segments, Toggle},
    later::{Loaded, loaded},
};
use crate::{
    browser::senses::can_vibrate,
    prelude::*,
    state::{Address, choose_fit_check, chosen_language, cue, fit_check, t, text, use_settings},
};

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(dialogs, fallible))]
pub fn settings_form() -> Loaded {
    loaded(SettingsForm)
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
    let sample = move |change: &dyn Fn(&mut Settings)| {
        settings.update(change);
        cue(Cue::Clue);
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
                label=t!("setting-sounds")
                is_on=move || settings.read().sounds
                on_change=move |is_on| sample(&|it| it.sounds = is_on)
            />
            <Show when=can_vibrate()>
                <Toggle
                    label=t!("setting-vibrates")
                    is_on=move || settings.read().vibrates
                    on_change=move |is_on| sample(&|it| it.vibrates = is_on)
                />
            </Show>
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

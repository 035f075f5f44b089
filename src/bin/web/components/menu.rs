use leptos::prelude::*;
use mastermind::internal::{Settings, Theme, capitalized};

use super::{Choice, Sheet, SheetId, Toggle, button};
use crate::{app::use_app, route::Route, views::memo};

/// The menu: the screen's own actions, then help and the settings.
#[component]
pub fn Menu(#[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let app = use_app();
    view! {
        <Sheet id=SheetId::Menu title="Menu">
            <div class="menu">
                {children.as_ref().map(|children| children())}
                {button("How to play", "", move || app.open(SheetId::Help))}
                {button("Statistics", "", move || app.go(&Route::Statistics))}
                {button("Set a code", "", move || app.go(&Route::SetChallenge))}
            </div>
            <SettingsForm />
        </Sheet>
    }
}

#[component]
fn SettingsForm() -> impl IntoView {
    let settings = use_app().settings;
    let themes = Theme::ALL.map(|theme| (theme.key().to_owned(), capitalized(theme.key())));
    let set_theme = move |key: String| {
        let theme = Theme::ALL.into_iter().find(|theme| theme.key() == key);
        settings.update(|settings| settings.theme = theme.unwrap_or_default());
    };
    let toggle = move |label, switch: fn(&mut Settings) -> &mut bool| {
        let is_on = memo(move || *switch(&mut { *settings.read() }));
        let on_change = Callback::new(move |is_on| settings.update(|all| *switch(all) = is_on));
        view! { <Toggle label is_on on_change /> }
    };
    view! {
        <div class="form">
            <Choice
                label="Theme"
                options=themes.to_vec()
                value=memo(move || settings.read().theme.key().to_owned())
                on_change=Callback::new(set_theme)
            />
            {toggle("Letter and number keys place pegs", |settings| &mut settings.character_keys)}
            {toggle(
                "Show the codes left beside each row",
                |settings| &mut settings.show_codes_left,
            )}
            {toggle(
                "Warn before a guess that contradicts a row",
                |settings| &mut settings.warn_of_contradiction,
            )}
        </div>
    }
}

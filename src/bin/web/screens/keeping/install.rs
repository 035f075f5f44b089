//! The way from Safari to the home screen, with the player's data on the clipboard.

use leptos::{either::Either, task::spawn_local};
use mastermind::{protocol::WriteArchive, storage::Store};

use super::paste_link::PasteForm;
use crate::{
    browser::{local_storage::Habitat, share},
    prelude::*,
    state::{Consultation, Dialogs, Messages, Saves, t, use_settings},
    ui::{Button, Look, Wait},
};

#[component]
pub fn InstallSteps() -> impl IntoView {
    let (dialogs, settings) = (expect_context::<Dialogs>(), use_settings());
    let decline = move || {
        settings.update(|it| it.declines_home_screen = true);
        dialogs.close();
    };
    view! {
        {match Habitat::here() {
            Habitat::AppleApp => Either::Left(view! { <PasteForm label=t!("keep-paste") /> }),
            _ => Either::Right(view! { <Leaving /> }),
        }}
        <Button label=t!("keep-decline") look=Look::Link on_press=decline />
    }
}

#[component]
fn Leaving() -> impl IntoView {
    let (saves, messages) = (expect_context::<Saves>(), expect_context::<Messages>());
    // The clipboard takes only what is ready at the click.
    let all = untrack(|| saves.read(Store::export));
    let writing = Consultation::new(move || Some(WriteArchive(all.clone())));
    let outcome = RwSignal::new(String::new());
    let copy = move |archive: &str| {
        let copied = share::copy(archive);
        spawn_local(async move {
            let news = if copied.await { t!("keep-copied") } else { t!("keep-not-copied") };
            messages.announce(news.clone());
            outcome.try_set(news);
        });
    };
    view! {
        <p>{t!("keep-why")}</p>
        <ol class="steps">
            <li>
                <Wait progress=writing.progress label=t!("export-writing") />
                <ShowLet some=move || writing.answer() let(archive)>
                    <Button label=t!("keep-copy") look=Look::Primary on_press=move || copy(&archive) />
                </ShowLet>
                <p class="muted">{outcome}</p>
            </li>
            <li>{t!("keep-step-add")}</li>
            <li>{t!("keep-step-paste", action = t!("keep-action", app = true))}</li>
        </ol>
    }
}

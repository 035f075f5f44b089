//! Export, import and erase.

use gloo_file::{File, futures::read_as_text};
use leptos::{ev, task::spawn_local};
use mastermind::{
    protocol::WriteArchive,
    storage::{Store, check_archive_size},
};
use web_sys::HtmlInputElement;

use super::{HomeScreenOffer, importing::Importing};
use crate::{
    browser::{clock::now, files, local_storage::Habitat},
    prelude::*,
    state::{Consultation, DialogId, Dialogs, Messages, Saves, t, text},
    ui::{Button, Card, Confirm, Toast, Wait},
};

#[component]
pub fn Backup() -> impl IntoView {
    let (messages, dialogs) = (expect_context::<Messages>(), expect_context::<Dialogs>());
    let saves = expect_context::<Saves>();

    let exported = RwSignal::new(None);
    let writing = Consultation::new(move || exported.get());
    writing.on_answer(move |_: WriteArchive, archive| {
        exported.set(None);
        messages.tell(
            match files::download(&format!("mastermind-{}.json", now().day()), &archive) {
                Ok(()) => t!("export-done"),
                Err(_) => t!("export-refused"),
            },
        );
    });
    let export = move || exported.set(Some(WriteArchive(saves.read(Store::export))));

    let archive = RwSignal::new(None);
    let on_done = move |news: Result<String, String>| messages.tell(news.unwrap_or_else(|it| it));
    let choose = move |event: ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        messages.announce(String::new());
        spawn_local(async move {
            match text_of(file.into()).await {
                Ok(text) => drop(archive.try_set(Some(text))),
                Err(reason) => messages.tell(t!("import-failed", reason = reason)),
            }
        });
    };

    let erase = move || {
        saves.write(Store::erase);
        let _ = window().location().reload();
    };
    view! {
        <Card title=t!("backup-title")>
            <p class="muted">{t!("backup-detail")}</p>
            <Show when=Habitat::here() != Habitat::Other>
                <HomeScreenOffer />
            </Show>
            <div class="actions">
                <Button label=t!("export") on_press=export />
                <label class="button file">
                    {t!("import")}<input type="file" on:change=choose />
                </label>
                <Button label=t!("erase") on_press=move || dialogs.open(DialogId::Erase) />
            </div>
        </Card>
        <div class="footer">
            <Wait progress=writing.progress label=t!("export-writing") />
            <Importing archive on_done />
            <Toast />
        </div>
        <Confirm
            id=DialogId::Erase
            title=t!("erase-title")
            consequence=t!("erase-consequence")
            yes=t!("erase-everything")
            on_yes=erase
        />
    }
}

/// The file's text, or the reason why it cannot be had.
async fn text_of(file: File) -> Result<String, String> {
    check_archive_size(file.size()).map_err(|error| text().say(&error))?;
    read_as_text(&file).await.map_err(|_| t!("file-unreadable"))
}

//! Export, import and erase.

use std::time::Duration;

use gloo_file::{File, futures::read_as_text};
use leptos::{ev, task::spawn_local};
use mastermind::{
    protocol::{ReadArchive, WriteArchive},
    storage::{Import, Store, check_archive_size},
};
use web_sys::HtmlInputElement;

use crate::{
    browser::{
        clock::{now, pause},
        files,
        local_storage::{ask_to_persist, is_apart_when_installed},
    },
    prelude::*,
    state::{Consultation, DialogId, Dialogs, Messages, Saves, t, text},
    ui::{Button, Card, Confirm, ProgressBar, Toast, Wait},
};

const SAVES_PER_STEP: usize = 250;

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

    let (chosen, progress) = (RwSignal::new(None), RwSignal::new(None));
    let reading = Consultation::new(move || chosen.get());
    reading.on_answer(move |_: ReadArchive, archive| {
        chosen.set(None);
        match archive {
            Ok(archive) => spawn_local(async move {
                messages.tell(take_in(saves, Import::new(archive), progress).await);
            }),
            Err(error) => messages.tell(t!("import-failed", reason = error)),
        }
    });
    let choose = move |event: ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        messages.announce(String::new());
        spawn_local(async move {
            match text_of(file.into()).await {
                Ok(text) => drop(chosen.try_set(Some(ReadArchive(text)))),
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
            <Show when=is_apart_when_installed>
                <p class="muted">{t!("backup-apple")}</p>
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
            <Wait progress=reading.progress label=t!("import-reading") />
            <ProgressBar label=t!("import-saving") progress />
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

/// Runs an import to its end, even if the player leaves the screen, and says what came of it.
async fn take_in(
    saves: Saves,
    mut import: Import,
    progress: RwSignal<Option<(usize, usize)>>,
) -> String {
    let news = loop {
        match saves.write(|store| import.step(store, SAVES_PER_STEP)) {
            Ok(None) => progress.try_set(Some(import.progress())),
            Ok(Some(report)) => break text().say(&report),
            Err(_) => break t!("import-failed", reason = t!("file-no-room")),
        };
        pause(Duration::ZERO).await;
    };
    progress.try_set(None);
    ask_to_persist();
    news
}

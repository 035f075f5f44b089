//! Export, import and erase.

use leptos::{ev, prelude::*, task::spawn_local};
use mastermind::storage::{LARGEST_IMPORT, Store, read_archive, write_archive};
use web_sys::{File, HtmlInputElement};

use crate::{
    browser::{clock::now, files},
    state::{Messages, Saves, SheetId, Sheets, t, text},
    ui::{Button, Card, Confirm, Toast},
};

#[component]
pub fn Backup() -> impl IntoView {
    let (messages, sheets) = (expect_context::<Messages>(), expect_context::<Sheets>());
    let saves = expect_context::<Saves>();
    let export = move || {
        let archive = write_archive(saves.with(|store| store.export()));
        messages.tell(
            match files::download(&format!("mastermind-{}.json", now().day()), &archive) {
                Ok(()) => t!("export-done"),
                Err(_) => t!("export-refused"),
            },
        );
    };
    let choose = move |event: ev::Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        spawn_local(async move {
            messages.tell(match import(saves, &file).await {
                Ok(games) => t!("import-done", games = games),
                Err(reason) => t!("import-failed", reason = reason),
            });
        });
    };
    let erase = move || {
        saves.with(Store::erase);
        let _ = window().location().reload();
    };
    view! {
        <Card title=t!("backup-title")>
            <p class="muted">{t!("backup-detail")}</p>
            <div class="actions">
                <Button label=t!("export") on_press=export />
                <label class="button file">
                    {t!("import")}<input type="file" on:change=choose />
                </label>
                <Button label=t!("erase") on_press=move || sheets.open(SheetId::Erase) />
            </div>
            <Toast />
        </Card>
        <Confirm
            id=SheetId::Erase
            title=t!("erase-title")
            consequence=t!("erase-consequence")
            yes=t!("erase-everything")
            on_yes=erase
        />
    }
}

/// How many finished games were new, or why nothing was imported.
async fn import(saves: Saves, file: &File) -> Result<usize, String> {
    // One byte past the limit is enough to have a huge file refused.
    let bytes = files::read(file, LARGEST_IMPORT + 1).await.map_err(|_| t!("file-unreadable"))?;
    let archive = read_archive(&bytes).map_err(|error| text().say(&error))?;
    let games = saves.with(|store| store.import(archive)).map_err(|_| t!("file-no-room"))?;
    saves.announce_change();
    Ok(games)
}

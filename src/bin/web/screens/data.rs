//! Export, import and erase.

use leptos::prelude::*;
use mastermind::internal::{Answer, Filing, LARGEST_IMPORT, count};
use web_sys::{Event, HtmlInputElement};

use crate::{
    app::use_app,
    browser::{now, share, storage},
    components::{Card, Confirm, SheetId, Toast, button, muted},
    consult,
    views::effect,
};

#[component]
pub fn YourData(on_change: Callback<()>) -> impl IntoView {
    let app = use_app();
    let request = RwSignal::new(None::<Filing>);
    let filed = consult::file(request);
    effect(move || {
        let news = match filed.answers().pop() {
            Some(Answer::Exported(text)) => {
                match share::download(&format!("mastermind-{}.json", now().day()), &text) {
                    Ok(()) => "Exported. The file is with your downloads.".to_owned(),
                    Err(_) => "This browser would not save the file.".to_owned(),
                }
            }
            Some(Answer::Imported(saves)) => match storage::with(|store| store.import(saves)) {
                Ok(games) => {
                    storage::announce_change();
                    on_change.run(());
                    format!("Imported {}.", count(games, "new game"))
                }
                Err(_) => "Nothing was imported: \
                           this browser's storage is blocked or has too little room."
                    .to_owned(),
            },
            Some(Answer::Refusal(reason)) => reason,
            _ => return,
        };
        request.set(None);
        app.tell(news);
    });

    let export = move || request.set(Some(Filing::Export(storage::with(|store| store.export()))));
    let import = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        // One byte past the limit is enough to have a huge file refused.
        share::read_file(&file, LARGEST_IMPORT + 1, move |bytes| match bytes {
            Some(bytes) => drop(request.try_set(Some(Filing::Import(bytes)))),
            None => app.tell("Nothing was imported: the file could not be read.".to_owned()),
        });
    };
    let ask_to_erase = move || {
        let warning = "This erases every game, statistic and setting of Mastermind in this browser. \
                       It cannot be undone.";
        app.open_with(SheetId::Erase, warning.to_owned());
    };
    let erase = Callback::new(move |()| {
        storage::with(|store| store.erase());
        let _ = window().location().reload();
    });
    view! {
        <Card title="Your data">
            {muted(
                "It is kept only in this browser. Export it to keep it safe, \
                 or to move it to another device."
                    .to_owned(),
            )}
            <div class="actions">
                {button("Export", "", export)}
                <label class="button file">"Import"<input type="file" on:change=import /></label>
                {button("Erase", "", ask_to_erase)}
            </div>
            {filed.wait_view("Working")}
            <Toast />
        </Card>
        <Confirm id=SheetId::Erase title="Erase all data?" yes="Erase everything" on_yes=erase />
    }
}

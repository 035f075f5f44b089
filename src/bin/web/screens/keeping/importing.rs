//! Takes in the text of an export, from a file or the clipboard.

use std::time::Duration;

use leptos::task::spawn_local;
use mastermind::{protocol::ReadArchive, storage::Import};

use crate::{
    browser::{clock::pause, local_storage::ask_to_persist},
    prelude::*,
    state::{Consultation, Saves, t, text},
    ui::{ProgressBar, Wait},
};

const SAVES_PER_STEP: usize = 250;

/// Imports each text that is put in `archive`, and shows how that is going. `on_done` gets what
/// came of it in words: the report, or why there is none.
#[component]
pub fn Importing(
    archive: RwSignal<Option<String>>,
    on_done: impl Fn(Result<String, String>) + Copy + 'static,
) -> impl IntoView {
    let (saves, progress) = (expect_context::<Saves>(), RwSignal::new(None));
    let reading = Consultation::new(move || archive.get().map(ReadArchive));
    reading.on_answer(move |_, checked| {
        archive.set(None);
        match checked {
            Ok(checked) => spawn_local(async move {
                on_done(take_in(saves, Import::new(checked), progress).await);
            }),
            Err(error) => on_done(Err(t!("import-failed", reason = error))),
        }
    });
    view! {
        <Wait progress=reading.progress label=t!("import-reading") />
        <ProgressBar label=t!("import-saving") progress />
    }
}

/// Runs an import to its end, even if the player leaves the screen, and says what came of it.
async fn take_in(
    saves: Saves,
    mut import: Import,
    progress: RwSignal<Option<(usize, usize)>>,
) -> Result<String, String> {
    let news = loop {
        match saves.write(|store| import.step(store, SAVES_PER_STEP)) {
            Ok(None) => progress.try_set(Some(import.progress())),
            Ok(Some(report)) => break Ok(text().say(&report)),
            Err(_) => break Err(t!("import-failed", reason = t!("file-no-room"))),
        };
        pause(Duration::ZERO).await;
    };
    progress.try_set(None);
    ask_to_persist();
    news
}

//! Takes a link, or a player's games, from the clipboard.

use leptos::task::spawn_local;
use mastermind::{links::find_link, storage::check_archive_size};

use super::importing::Importing;
use crate::{
    browser::{location, share},
    prelude::*,
    state::{Address, Dialogs, Messages, t},
    ui::{Button, Look},
};

#[component]
pub fn PasteForm(label: String) -> impl IntoView {
    let (address, dialogs) = (expect_context::<Address>(), expect_context::<Dialogs>());
    let messages = expect_context::<Messages>();
    let (typed, archive, refusal) =
        (RwSignal::new(String::new()), RwSignal::new(None), RwSignal::new(None));
    let take = move |text: String| match check_archive_size(text.len() as u64) {
        Err(error) => refusal.set(Some(t!("import-failed", reason = error))),
        Ok(()) if text.trim_start().starts_with('{') => archive.set(Some(text)),
        Ok(()) => match find_link(&text, &location::site()) {
            Some((query, route)) => address.open(&query, &route),
            None => refusal.set(Some(t!("paste-link-none"))),
        },
    };
    let paste = move || {
        let pasted = share::paste();
        spawn_local(async move {
            match pasted.await {
                // The dialog may have been closed while the browser was asking.
                _ if typed.is_disposed() => {}
                Some(text) => take(text),
                None => refusal.set(Some(t!("paste-link-refused"))),
            }
        });
    };
    let on_done = move |news| match news {
        Ok(report) => {
            dialogs.close();
            messages.notify(report);
        }
        Err(reason) => drop(refusal.try_set(Some(reason))),
    };
    view! {
        <Button label=t!("paste-link-clipboard") look=Look::Primary on_press=paste />
        <label class="field">
            {label}
            <textarea rows="3" spellcheck="false" autocapitalize="off" bind:value=typed></textarea>
        </label>
        <ShowLet some=refusal let(reason)>
            <p class="warning" role="alert">
                {reason}
            </p>
        </ShowLet>
        <Importing archive on_done />
        <Button label=t!("paste-link-open") on_press=move || take(typed.get()) />
    }
}

use super::{
    button::{Button, Look},
    notice::Notice,
};
use crate::{
    prelude::*,
    state::{Progress, Status, t, text},
};

/// Shows that the worker is busy, or why it gave no answer.
#[component]
pub fn Wait(
    progress: Progress,
    /// What it is doing. Without this, work goes unmentioned.
    #[prop(optional)]
    label: Option<String>,
    /// What to say if it fails, unless it is the worker that does.
    #[prop(optional)]
    failure: Option<String>,
    /// Gives up waiting, where that can be done.
    #[prop(optional, into)]
    on_cancel: MaybeProp<Callback<()>>,
) -> impl IntoView {
    let cancel = move || {
        view! {
            <ShowLet some=move || on_cancel.get() let(on_press)>
                <Button label=t!("cancel") look=Look::Link on_press />
            </ShowLet>
        }
    };
    let status = progress.status;
    let working = move || label.clone().filter(|_| status.get() == Status::Working);
    let refusal =
        move || if let Status::Refused(reason) = status.get() { Some(reason) } else { None };
    view! {
        <ShowLet some=working let(label)>
            <div class="wait">
                <span role="progressbar" aria-label=label>
                    {label.clone()}
                </span>
                {cancel()}
            </div>
        </ShowLet>
        <ShowLet some=refusal let(reason)>
            <Notice text=text().sentence(&reason) />
        </ShowLet>
        <Show when=move || status.get() == Status::Failed>
            <Notice text=failure.clone().unwrap_or_else(|| t!("worker-failed"))>
                <Button label=t!("retry") look=Look::Link on_press=progress.retry />
                {cancel()}
            </Notice>
        </Show>
    }
}

/// Work that the page does itself, in steps: how much is done, and out of how much.
#[component]
pub fn ProgressBar(
    label: String,
    #[prop(into)] progress: Signal<Option<(usize, usize)>>,
) -> impl IntoView {
    view! {
        <Show when=move || progress.get().is_some()>
            <label class="field">
                {label.clone()}
                <progress
                    value=move || progress.get().map(|it| it.0)
                    max=move || progress.get().map(|it| it.1)
                ></progress>
            </label>
        </Show>
    }
}

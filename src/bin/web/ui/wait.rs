use leptos::{either::EitherOf4, prelude::*};

use super::{
    button::{Button, Look},
    notice::Notice,
};
use crate::state::{Progress, Status, t, text};

/// Shows that the worker is busy, or why it gave no answer.
#[component]
pub fn Wait(
    progress: Progress,
    /// What it is doing. Without this, work goes unmentioned.
    #[prop(optional)]
    label: Option<String>,
) -> impl IntoView {
    move || match (progress.status.get(), label.clone()) {
        (Status::Idle, _) | (Status::Working, None) => EitherOf4::A(()),
        (Status::Working, Some(label)) => EitherOf4::B(view! {
            <div class="wait" role="progressbar" aria-label=label>
                {label.clone()}
            </div>
        }),
        (Status::Refused(reason), _) => {
            EitherOf4::C(view! { <Notice text=text().sentence(&reason) /> })
        }
        (Status::Failed, _) => EitherOf4::D(view! {
            <Notice text=t!("worker-failed")>
                <Button label=t!("retry") look=Look::Link on_press=progress.retry />
            </Notice>
        }),
    }
}

use mastermind::{Code, Rules};

use super::pegs::Pegs;
use crate::{prelude::*, state::t};

/// A secret, or the shields that hide it. A hidden secret is nowhere in the page.
#[component]
pub fn SecretRow(
    rules: Rules,
    secret: Memo<Option<Code>>,
    /// How a screen reader says it.
    spoken: fn(Code) -> String,
    /// What stands beside it.
    children: Children,
) -> impl IntoView {
    view! {
        <div class="row secret">
            <ShowLet some=secret fallback=move || view! { <Shields rules /> } let(code)>
                <span class="spoken">{spoken(code)}</span>
                <Pegs code />
            </ShowLet>
            <span class="tally">{children()}</span>
        </div>
    }
}

#[component]
pub fn Shields(rules: Rules) -> impl IntoView {
    let shields = (0..rules.pegs()).map(|_| view! { <span class="shield">"?"</span> });
    view! {
        <span class="pegs" role="img" aria-label=t!("secret-hidden")>
            {shields.collect_view()}
        </span>
    }
}

use mastermind::Rules;

use crate::{
    board::Shields,
    browser::focus,
    prelude::*,
    state::t,
    ui::{Button, Look},
};

/// The moment at which a device goes from the one who hid a code to the one who is to crack it.
#[component]
pub fn HandOver(
    rules: Rules,
    heading: String,
    /// What the other player presses.
    ready: String,
    #[prop(into)] on_ready: Callback<()>,
    /// What stands under the picture.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    focus::take();
    view! {
        <div class="page">
            // Focus waits here, so that one more Enter does not skip the moment.
            <div class=format!("hand-over of-{}", rules.pegs()) tabindex="-1" data-home>
                <Shields rules />
                <h2>{heading}</h2>
                <p>{t!("hand-over-hidden")}</p>
            </div>
            {children.map(|children| children())}
            <div class="footer">
                <Button label=ready look=Look::Primary on_press=on_ready />
            </div>
        </div>
    }
}

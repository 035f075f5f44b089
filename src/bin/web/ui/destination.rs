use mastermind::links::Route;

use super::icon::{Glyph, Icon};
use crate::prelude::*;

/// A large link to a screen, with a line on what is there. Its children stand at its end.
#[component]
pub fn Destination(
    route: Route,
    glyph: Glyph,
    name: String,
    #[prop(optional)] about: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <a class="destination" href=route.to_string()>
            <Icon glyph />
            <span>
                <strong>{name}</strong>
                " "
                <span class="muted">{about}</span>
            </span>
            " "
            {children.map(|children| children())}
        </a>
    }
}

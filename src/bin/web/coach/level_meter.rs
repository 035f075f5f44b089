use mastermind::practice::Level;

use crate::{prelude::*, state::text};

/// The player's level, and how far it is to the next.
#[component]
pub fn LevelMeter(level: Signal<Level>) -> impl IntoView {
    view! {
        <span class="level">
            {move || text().say(&level.get())}
            <progress value=move || level.get().percent max="100" aria-hidden="true"></progress>
        </span>
    }
}

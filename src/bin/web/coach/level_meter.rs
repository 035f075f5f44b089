use mastermind::practice::Level;

use crate::{prelude::*, state::text};

/// The player's level, and how far it is to the next.
#[component]
pub fn LevelMeter(level: Signal<Level>) -> impl IntoView {
    view! {
        <span class="level">
            {move || text().say(&level.get())}
            <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
                <rect width=move || level.get().percent height="1" />
            </svg>
        </span>
    }
}

use mastermind::{
    links::Link,
    storage::{Save, Slot, lookups},
};

use crate::{
    prelude::*,
    state::{Address, Saves, t},
    ui::Offer,
};

/// Leads from the game of a link back to the player's own, while that is under way.
#[component]
pub fn OwnGameOffer<T: Save + 'static>(
    /// Gives the slot of each of the screen's links.
    slot_of: fn(&Link) -> Slot<T>,
    is_under_way: fn(&T) -> bool,
) -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let link = address.link();
    let is_hidden = move || {
        saves.read(|store| lookups::hides_own_game(store, &link.read(), slot_of, is_under_way))
    };
    let go = move || address.open(&link.get().with_rules(None).query(), &address.route().get());
    view! {
        <Show when=is_hidden>
            <Offer text=t!("own-game-waiting") action=t!("own-game-return") on_press=go />
        </Show>
    }
}

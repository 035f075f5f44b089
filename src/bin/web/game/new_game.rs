use mastermind::{
    Rules,
    game::Cracking,
    links::Link,
    storage::{
        Save, Slot,
        changes::{Replacement, replace_game},
    },
};

use crate::{
    prelude::*,
    state::{Address, Messages, Saved, Saves, t},
};

/// What the rules dialog warns of before it replaces a game.
pub fn loss_warning<G: Cracking>(game: Saved<G>) -> impl Fn(Rules) -> Option<String> {
    move |_| game.read().is_under_way().then(|| t!("rules-warning-game"))
}

/// The way to replace a screen's game with another. `slot_of` gives the slot of each of its links.
pub fn use_new_game<G: Cracking + Save>(slot_of: fn(&Link) -> Slot<G>) -> impl Fn(G) + Copy {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let messages = expect_context::<Messages>();
    move |next| {
        messages.announce(t!("new-game-spoken"));
        let link = address.link().get();
        match saves.write(|store| replace_game(store, slot_of, &link, &next)) {
            Replacement::InPlace => {}
            Replacement::Moved(link) => address.change_link(|_| link),
            Replacement::Resumed(link) => {
                messages.tell(t!("new-game-resumed"));
                address.change_link(|_| link);
            }
        }
    }
}

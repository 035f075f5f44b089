use leptos::prelude::*;
use mastermind::{game::Game, storage::Replacement};

use crate::state::{Address, Messages, Saved, Saves, t};

/// What the rules dialog warns of before it replaces a game.
pub fn loss_warning(game: Saved<Game>) -> Signal<Option<String>> {
    Signal::derive(move || game.read().is_under_way().then(|| t!("rules-warning-game")))
}

/// The way to replace the screen's game with another.
pub fn use_new_game() -> impl Fn(Game) + Copy {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let messages = expect_context::<Messages>();
    move |next| {
        messages.announce(t!("new-game-spoken"));
        match saves.with(|store| store.replace_game(&address.link().get_untracked(), &next)) {
            Replacement::InPlace => saves.announce_change(),
            Replacement::Moved(link) => address.set_link(link),
            Replacement::Resumed(link) => {
                messages.tell(t!("new-game-resumed"));
                address.set_link(link);
            }
        }
    }
}

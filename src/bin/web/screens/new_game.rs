use leptos::prelude::*;
use mastermind::internal::{Game, Link};

use crate::{app::App, browser::storage, slot::Slot};

/// What the rules sheet warns of before it replaces a game.
pub fn loss_of(game: Slot<Game>) -> Callback<(), Option<&'static str>> {
    Callback::new(move |()| {
        game.peek().is_under_way().then_some("Starting gives up the game in progress.")
    })
}

/// Replaces the game on the table. If that came from a link which the new one does not match, the
/// link is left behind, taking care not to land on another game in progress.
pub fn start(app: App, game: Slot<Game>, next: Game) {
    app.close_sheet();
    app.announce("New game.".to_owned());
    game.update(|game| game.is_under_way().then(|| game.give_up()));
    let link = app.link.get_untracked();
    if link.secret.is_none() && link.rules.is_none_or(|rules| rules == next.rules()) {
        return game.update(|game| *game = next);
    }
    let (screen, own) = (next.kind().key(), link.with_rules(Some(next.rules())));
    let is_free = |link: &Link| {
        let saved: Option<Game> = storage::with(|store| store.load(&link.slot(screen)));
        !saved.is_some_and(|game| game.is_under_way())
    };
    game.discard();
    let free = [link.with_rules(None), own.clone()].into_iter().find(is_free);
    match &free {
        Some(free) => storage::with(|store| store.save(&free.slot(screen), &next)),
        None => app.tell("Here is your unfinished game under these rules.".to_owned()),
    }
    app.set_link(free.unwrap_or(own));
}

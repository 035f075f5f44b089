use mastermind::{storage::changes, text::Shareable};

use crate::{
    browser::{clock::now, location},
    prelude::*,
    state::{Saved, Saves, Sharing, t, text},
    ui::Button,
};

/// Sends the result of a finished game, or dares a friend to do better.
#[component]
pub fn ShareButtons<G: Shareable>(
    game: Saved<G>,
    /// The dare, for a game whose code must not travel in a link.
    #[prop(optional)]
    dare: Option<fn(&G) -> String>,
) -> impl IntoView {
    let (sharing, saves) = (expect_context::<Sharing>(), expect_context::<Saves>());
    let share = move || sharing.offer(text().shared_result(&game.get(), &location::site()));
    let pass_on = move |game: &G| {
        saves.write(|store| changes::note_sent(store, game.passed_on(), game.to_beat(), now()));
        text().shared_challenge(game.passed_on(), &location::site())
    };
    let challenge = move || {
        let game = game.get();
        sharing.offer(dare.map_or_else(|| pass_on(&game), |dare| dare(&game)));
    };
    view! {
        <Button label=t!("share") on_press=share />
        <Button label=t!("challenge") on_press=challenge />
    }
}

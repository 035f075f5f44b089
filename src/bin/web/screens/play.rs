//! Play: crack a random code, under any rules.

use leptos::prelude::*;
use mastermind::internal::{Difficulty, Game, Kind, Rules, sentence};

use super::{
    game_view::GameView,
    new_game::{loss_of, start},
};
use crate::{
    app::use_app,
    browser::{now, rng},
    components::{RulesSheet, button},
    slot::Slot,
    views::keyed,
};

#[component]
pub fn PlayScreen() -> impl IntoView {
    let app = use_app();
    keyed(
        move || app.link.read().slot(Kind::Play.key()),
        move |name| {
            let game = Slot::open(name, &|| {
                let link = app.link.read_untracked();
                let rules = link.rules.unwrap_or(Rules::CLASSIC);
                match link.secret {
                    Some(secret) => Game::practice(rules, secret, now()),
                    None => Game::random(rules, Difficulty::default(), now(), &mut rng()),
                }
            });
            keyed(move || game.read().id(), move |_| view! { <PlayGame game /> })
        },
    )
}

#[component]
fn PlayGame(game: Slot<Game>) -> impl IntoView {
    let app = use_app();
    let (rules, difficulty) = (game.peek().rules(), game.peek().round().difficulty());
    let begin = move |rules, difficulty| {
        start(app, game, Game::random(rules, difficulty, now(), &mut rng()))
    };
    let on_new = Callback::new(move |()| begin(rules, difficulty));
    let on_submit = Callback::new(move |(rules, difficulty): (Rules, Difficulty)| {
        difficulty.check(rules).map_err(|error| sentence(&format!("to be devious, {error}")))?;
        begin(rules, difficulty);
        Ok(())
    });
    view! {
        <GameView game on_new>
            {button("Play again", "primary", move || on_new.run(()))}
        </GameView>
        <RulesSheet rules difficulty on_submit loss=loss_of(game) />
    }
}

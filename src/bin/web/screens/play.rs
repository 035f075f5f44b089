//! Play: crack a random code, under any rules.

use leptos::prelude::*;
use mastermind::{
    Rules,
    game::{Game, GameId, Mode},
    round::Difficulty,
    storage::slots,
};

use crate::{
    board::RulesDialog,
    browser::{clock::now, rng},
    game::{GameView, loss_warning, use_new_game},
    state::{Address, Saved, t},
    ui::{Button, Look},
};

#[component]
pub fn PlayScreen() -> impl IntoView {
    let link = expect_context::<Address>().link();
    let slot = Memo::new(move |_| slots::game(Mode::Play, &link.read()));
    move || {
        let game =
            Saved::open(slot.get(), move || link.read_untracked().first_game(now(), &mut rng()))
                .kept();
        // Keyed, so that nothing of one game's view is left over for the next.
        view! {
            <For each=move || [game.read().id()] key=GameId::clone let(_)>
                <Play game />
            </For>
        }
    }
}

#[component]
fn Play(game: Saved<Game>) -> impl IntoView {
    let (rules, difficulty) = game.with_untracked(|game| (game.rules(), game.difficulty()));
    let replace = use_new_game();
    let begin =
        move |rules, difficulty| replace(Game::random(rules, difficulty, now(), &mut rng()));
    let on_new = Callback::new(move |()| begin(rules, difficulty));
    let on_submit = move |rules: Rules, difficulty: Difficulty| {
        difficulty
            .check(rules)
            .map_err(|error| t!("rules-too-large-for-devious", error = error))?;
        begin(rules, difficulty);
        Ok(())
    };
    view! {
        <GameView game on_new>
            <Button label=t!("play-again") look=Look::Primary on_press=on_new />
        </GameView>
        <RulesDialog rules difficulty on_submit warning=loss_warning(game) />
    }
}

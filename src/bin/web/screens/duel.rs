//! Duel: the player and the computer race to crack each other's code.

use leptos::prelude::*;
use mastermind::internal::{Difficulty, Game, Rules, Strategy, sentence};

use super::{
    game_view::GameView,
    new_game::{loss_of, start},
};
use crate::{
    app::use_app,
    browser::{now, rng},
    components::{Choice, CodePicker, Entry, Menu, RulesLine, RulesSheet, button, muted, title},
    slot::Slot,
    views::{effect, keyed, live, memo},
};

#[component]
pub fn DuelScreen() -> impl IntoView {
    let app = use_app();
    let name = move || app.link.read().slot_by_rules("duel");
    keyed(name, move |name| {
        let game = Slot::open(name, &|| {
            let rules = app.link.read_untracked().rules.unwrap_or(Rules::DIGITS);
            Game::duel(rules, Strategy::Tracker, now(), &mut rng())
        });
        keyed(move || game.read().id(), move |_| view! { <Duel game /> })
    })
}

#[component]
fn Duel(game: Slot<Game>) -> impl IntoView {
    let app = use_app();
    let rules = game.peek().rules();
    let begin = move |rules| {
        let next = Game::duel(rules, strategy(&game.peek()), now(), &mut rng());
        start(app, game, next);
    };
    let on_new = Callback::new(move |()| begin(rules));
    let on_submit = Callback::new(move |(rules, _): (Rules, Difficulty)| {
        Strategy::Master.check(rules).map_err(|error| sentence(&error))?;
        begin(rules);
        Ok(())
    });
    let has_begun = move || game.read().rival().is_none_or(|rival| rival.round.is_some());
    let stage = move |has_begun| match has_begun {
        true => view! {
            <GameView game on_new>
                {button("Rematch", "primary", move || on_new.run(()))}
            </GameView>
        }
        .into_any(),
        false => view! { <Setup game /> }.into_any(),
    };
    view! {
        {keyed(has_begun, stage)}
        <RulesSheet rules on_submit loss=loss_of(game) />
    }
}

fn strategy(game: &Game) -> Strategy {
    game.rival().map_or(Strategy::Tracker, |rival| rival.strategy)
}

#[component]
fn Setup(game: Slot<Game>) -> impl IntoView {
    let app = use_app();
    let rules = game.peek().rules();
    effect(move || game.update(|_| ()));
    let refusal = move || strategy(&game.read()).check(rules).err().map(|error| sentence(&error));
    let begin = move || {
        let problem = untrack(refusal)
            .or_else(|| game.update(Game::set_own_code).err().map(|error| sentence(&error)));
        match problem {
            Some(problem) => app.tell(problem),
            None => app.announce("The duel begins. Your turn.".to_owned()),
        }
    };
    let entry = Entry::of_game(game, begin);
    let choose = Callback::new(move |key: String| {
        game.update(|game| Strategy::from_key(&key).map(|strategy| game.choose_rival(strategy)));
    });
    let about =
        move || muted(refusal().unwrap_or_else(|| strategy(&game.read()).description().to_owned()));
    view! {
        <div class="page">
            {title(
                "Duel".to_owned(),
                "You each hide a code. Crack theirs in fewer guesses to win.".to_owned(),
            )}
            <RulesLine rules can_change=true />
            <div class="card">
                <Choice
                    label="Opponent"
                    options=Strategy::ALL.map(|it| (it.key().to_owned(), it.title())).to_vec()
                    value=memo(move || strategy(&game.read()).key().to_owned())
                    on_change=choose
                />
                {live(about)}
            </div>
            <h2 class="eyebrow">"Your code, for them to crack"</h2>
            <CodePicker entry submit="Start duel" is_free=true />
        </div>
        <Menu />
    }
}

//! Duel: the player and the computer race to crack each other's code.

use leptos::prelude::*;
use mastermind::{
    game::{Game, GameId, Mode, Rival},
    rules::{Rules, Task},
    solver::BuiltIn,
    storage::slots,
};

use crate::{
    board::{CodePicker, RulesDialog, RulesLine},
    browser::{clock::now, rng},
    game::{GameView, loss_warning, use_new_game},
    state::{Address, Entry, Messages, Saved, t, text},
    ui::{Button, Look, Menu, Segments, Title},
};

#[component]
pub fn DuelScreen() -> impl IntoView {
    let link = expect_context::<Address>().link();
    let slot = Memo::new(move |_| slots::game(Mode::Duel, &link.read()));
    move || {
        let game =
            Saved::open(slot.get(), move || link.read_untracked().first_duel(now(), &mut rng()))
                .kept();
        view! {
            <For each=move || [game.read().id()] key=GameId::clone let(_)>
                <Duel game />
            </For>
        }
    }
}

#[component]
fn Duel(game: Saved<Game>) -> impl IntoView {
    let rules = game.read_untracked().rules();
    let strategy = Memo::new(move |_| game.read().rival().map_or(Rival::FIRST.1, |it| it.strategy));
    let replace = use_new_game();
    let begin = move |rules| replace(Game::duel(rules, strategy.get(), now(), &mut rng()));
    let on_new = Callback::new(move |()| begin(rules));
    let on_submit = move |rules: Rules, _| {
        Task::Solving.check(rules).map_err(|error| text().sentence(&error))?;
        begin(rules);
        Ok(())
    };
    let has_begun = move || game.read().rival().is_none_or(|rival| rival.round.is_some());
    view! {
        <Show when=has_begun fallback=move || view! { <Setup game strategy /> }>
            <GameView game on_new>
                <Button label=t!("rematch") look=Look::Primary on_press=on_new />
            </GameView>
        </Show>
        <RulesDialog rules on_submit warning=loss_warning(game) />
    }
}

#[component]
fn Setup(game: Saved<Game>, strategy: Memo<BuiltIn>) -> impl IntoView {
    let messages = expect_context::<Messages>();
    let rules = game.read_untracked().rules();
    let entry = Entry::of_game(game, move || match game.update(Game::set_own_code) {
        Ok(()) => messages.announce(t!("duel-begins")),
        Err(error) => messages.tell(text().sentence(&error)),
    });
    let about = move || match strategy.get().check(rules) {
        Ok(()) => text().strategy_description(strategy.get()),
        Err(error) => text().sentence(&error),
    };
    view! {
        <div class="page">
            <Title heading=t!("screen-duel") detail=t!("duel-detail") />
            <RulesLine rules />
            <div class="card">
                <Segments
                    label=t!("duel-opponent")
                    options=BuiltIn::OPPONENTS.map(|it| (it, text().say(&it))).to_vec()
                    value=strategy
                    on_change=move |strategy| game.update(|game| game.choose_rival(strategy))
                />
                <p class="muted">{about}</p>
            </div>
            <h2 class="eyebrow">{t!("duel-own-code")}</h2>
            <CodePicker entry submit=t!("duel-start") is_free=true />
        </div>
        <Menu />
    }
}

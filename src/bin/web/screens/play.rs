//! Play: crack a random code, under any rules.

use mastermind::{
    Rules,
    game::{Playable, Solo},
    links::Route,
    round::Difficulty,
    storage::{changes, slots},
};

use crate::{
    board::{RulesDialog, TryEasy},
    browser::{clock::now, rng},
    game::{GameView, OwnGameOffer, ShareButtons, loss_warning, use_new_game, use_table},
    prelude::*,
    state::{Address, Saved, Saves, t},
    ui::{Button, Look},
};

#[component]
pub fn PlayScreen() -> impl IntoView {
    let link = expect_context::<Address>().link();
    expect_context::<Saves>().write(|store| changes::sweep::<Solo>(store, now()));
    let games = move |(slot, is_cheating)| {
        let game = Saved::open(slot, move || link.read().first_game(now(), &mut rng())).kept();
        let key = move || game.with(|it| (it.deal(), it.rules(), it.difficulty()));
        view! {
            <Afresh key let((_, rules, difficulty))>
                <Play game rules difficulty is_cheating />
            </Afresh>
        }
    };
    view! {
        <OwnGameOffer slot_of=slots::play is_under_way=Solo::is_under_way />
        <Afresh key=move || link.with(|it| (slots::play(it), it.cheat)) children=games />
    }
}

#[component]
fn Play(
    game: Saved<Solo>,
    rules: Rules,
    difficulty: Difficulty,
    is_cheating: bool,
) -> impl IntoView {
    let replace = use_new_game(slots::play);
    let begin =
        move |rules, difficulty| replace(Solo::random(rules, difficulty, now(), &mut rng()));
    let on_new = Callback::new(move |()| begin(rules, difficulty));
    let on_submit = move |rules: Rules, difficulty: Difficulty| {
        difficulty
            .check(rules)
            .map_err(|error| t!("rules-too-large-for-devious", error = error))?;
        begin(rules, difficulty);
        Ok(())
    };
    let advice = move || {
        view! {
            <Show when=move || game.read().suggests_easy()>
                <TryEasy look=Look::Link />
            </Show>
        }
    };
    view! {
        <GameView table=use_table(game, is_cheating) on_new heading=OtherWays advice>
            <ShareButtons game />
            <Button label=t!("play-again") look=Look::Primary on_press=on_new />
        </GameView>
        <RulesDialog rules difficulty on_submit warning=loss_warning(game) />
    }
}

/// The two games with the computer.
#[component]
fn OtherWays() -> impl IntoView {
    view! {
        <div class="ways">
            <a href=Route::Duel.to_string()>{t!("way-duel")}</a>
            <a href=Route::Solver.to_string()>{t!("way-solver")}</a>
        </div>
    }
}

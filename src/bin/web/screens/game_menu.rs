use leptos::prelude::*;
use mastermind::internal::Game;

use super::checker::report;
use crate::{
    app::use_app,
    components::{Confirm, Menu, SheetId, button},
    slot::Slot,
};

/// The menu, with the ways to leave a game.
#[component]
pub fn GameMenu(game: Slot<Game>, on_new: Option<Callback<()>>) -> impl IntoView {
    let app = use_app();
    let give_up = Callback::new(move |()| {
        game.update(Game::give_up);
        report(app, game, String::new());
    });
    // With no other game to be had, even an untouched one is worth asking about.
    let ask_first = move |question, consequence: &'static str, act: Callback<()>| {
        move || {
            if game.peek().is_under_way() || on_new.is_none() {
                app.open_with(question, consequence.to_owned());
            } else {
                app.close_sheet();
                act.run(());
            }
        }
    };
    view! {
        <Menu>
            {on_new
                .map(|on_new| {
                    button(
                        "New game",
                        "",
                        ask_first(SheetId::StartAnew, "This gives up the game in progress.", on_new),
                    )
                })}
            {on_new.map(|_| button("Change rules", "", move || app.open(SheetId::Rules)))}
            {(!game.peek().is_over())
                .then(|| {
                    button(
                        "Give up",
                        "",
                        ask_first(
                            SheetId::GiveUp,
                            "You will see the secret, and the game is lost.",
                            give_up,
                        ),
                    )
                })}
        </Menu>
        <Confirm id=SheetId::GiveUp title="Give up?" yes="Give up" on_yes=give_up />
        {on_new
            .map(|on_yes| {
                view! {
                    <Confirm
                        id=SheetId::StartAnew
                        title="Start a new game?"
                        yes="New game"
                        on_yes
                    />
                }
                    .into_any()
            })}
    }
}

use leptos::prelude::*;
use mastermind::game::Game;

use super::guessing::announce_any_end;
use crate::{
    state::{Messages, Saved, SheetId, Sheets, t},
    ui::{Button, Confirm, Menu},
};

/// The menu, with the ways to leave a game.
#[component]
pub fn GameMenu(game: Saved<Game>, on_new: Option<Callback<()>>) -> impl IntoView {
    let (messages, sheets) = (expect_context::<Messages>(), expect_context::<Sheets>());
    let give_up = Callback::new(move |()| {
        game.update(Game::give_up);
        messages.announce(String::new());
        announce_any_end(messages, &game.read_untracked());
    });
    // With no other game to be had, even an untouched one is worth asking about.
    let ask_first = move |question: SheetId, act: Callback<()>| {
        if game.read_untracked().is_under_way() || on_new.is_none() {
            sheets.open(question);
        } else {
            sheets.close();
            act.run(());
        }
    };
    view! {
        <Menu>
            <ShowLet some=on_new let(on_new)>
                <Button
                    label=t!("new-game")
                    on_press=move || ask_first(SheetId::StartAnew, on_new)
                />
                <Button label=t!("change-rules") on_press=move || sheets.open(SheetId::Rules) />
            </ShowLet>
            <Show when=move || !game.read().is_over()>
                <Button label=t!("give-up") on_press=move || ask_first(SheetId::GiveUp, give_up) />
            </Show>
        </Menu>
        <Confirm
            id=SheetId::GiveUp
            title=t!("give-up-title")
            consequence=t!("give-up-consequence")
            yes=t!("give-up")
            on_yes=give_up
        />
        <ShowLet some=on_new let(on_yes)>
            <Confirm
                id=SheetId::StartAnew
                title=t!("new-game-title")
                consequence=t!("new-game-consequence")
                yes=t!("new-game")
                on_yes
            />
        </ShowLet>
    }
}

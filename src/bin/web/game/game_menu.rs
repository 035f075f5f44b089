use leptos::prelude::*;
use mastermind::game::Game;

use super::guessing::announce_any_end;
use crate::{
    state::{DialogId, Dialogs, Messages, Saved, t},
    ui::{Button, Confirm, Menu},
};

/// The menu, with the ways to leave a game.
#[component]
pub fn GameMenu(game: Saved<Game>, on_new: Option<Callback<()>>) -> impl IntoView {
    let (messages, dialogs) = (expect_context::<Messages>(), expect_context::<Dialogs>());
    let give_up = Callback::new(move |()| {
        game.update(Game::give_up);
        messages.announce(String::new());
        announce_any_end(messages, &game.read_untracked());
    });
    let start_anew = move |on_new: Callback<()>| {
        if game.read_untracked().is_under_way() {
            dialogs.open(DialogId::StartAnew);
        } else {
            dialogs.close();
            on_new.run(());
        }
    };
    view! {
        <Menu>
            <ShowLet some=on_new let(on_new)>
                <Button label=t!("new-game") on_press=move || start_anew(on_new) />
                <Button label=t!("change-rules") on_press=move || dialogs.open(DialogId::Rules) />
            </ShowLet>
            <Show when=move || !game.read().is_over()>
                <Button label=t!("give-up") on_press=move || dialogs.open(DialogId::GiveUp) />
            </Show>
        </Menu>
        <Confirm
            id=DialogId::GiveUp
            title=t!("give-up-title")
            consequence=t!("give-up-consequence")
            yes=t!("give-up")
            on_yes=give_up
        />
        <ShowLet some=on_new let(on_yes)>
            <Confirm
                id=DialogId::StartAnew
                title=t!("new-game-title")
                consequence=t!("new-game-consequence")
                yes=t!("new-game")
                on_yes
            />
        </ShowLet>
    }
}

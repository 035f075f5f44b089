//! The ways to end a puzzle, and to go on from it.

use leptos::prelude::*;
use mastermind::{
    Rules,
    game::Game,
    puzzle::{Grade, Puzzle},
};

use super::walkthrough::Walkthrough;
use crate::{
    browser::{focus, local_storage::ask_to_persist, location},
    state::{DialogId, Dialogs, Messages, Saved, Sharing, t, text},
    ui::{Button, Confirm, Look, Menu, Title},
};

#[component]
pub fn Ending(
    game: Saved<Game>,
    puzzle: StoredValue<Puzzle>,
    walkthrough: Walkthrough,
    on_start: Callback<(Rules, Grade)>,
) -> impl IntoView {
    let (rules, grade) = puzzle.with_value(|it| (it.rules(), it.grade()));
    view! {
        <Show when=move || !walkthrough.is_open()>
            <div class="verdict" class:won=move || game.read().is_won()>
                <Title
                    heading=text().headline(&game.read_untracked())
                    detail=text().footnotes(&game.read_untracked())
                />
                <Button label=t!("solution") on_press=move || walkthrough.open() />
            </div>
        </Show>
        <div class="actions">
            <ShareButton puzzle />
            {grade
                .harder()
                .map(|harder| {
                    view! {
                        <Button
                            label=t!("puzzle-harder")
                            on_press=move || on_start.run((rules, harder))
                        />
                    }
                })}
            <Button
                label=t!("puzzle-next")
                look=Look::Primary
                on_press=move || on_start.run((rules, grade))
            />
        </div>
    }
}

#[component]
fn ShareButton(puzzle: StoredValue<Puzzle>) -> impl IntoView {
    let (sharing, dialogs) = (expect_context::<Sharing>(), expect_context::<Dialogs>());
    let share = move || {
        dialogs.close();
        sharing.offer(text().shared_puzzle(&puzzle.read_value(), &location::site()));
    };
    view! { <Button label=t!("share") on_press=share /> }
}

#[component]
pub fn PuzzleMenu(
    game: Saved<Game>,
    puzzle: StoredValue<Puzzle>,
    walkthrough: Walkthrough,
) -> impl IntoView {
    let (messages, dialogs) = (expect_context::<Messages>(), expect_context::<Dialogs>());
    let give_up = move || {
        game.update(Game::give_up);
        announce_end(messages, &game.read_untracked());
        walkthrough.open();
    };
    let print = move || {
        dialogs.close();
        request_animation_frame(|| drop(window().print()));
    };
    view! {
        <Menu>
            <Button label=t!("puzzle-new") on_press=move || dialogs.open(DialogId::Rules) />
            <ShareButton puzzle />
            <Button label=t!("puzzle-print") on_press=print />
            <Show when=move || !game.read().is_over()>
                <Button label=t!("give-up") on_press=move || dialogs.open(DialogId::GiveUp) />
            </Show>
        </Menu>
        <Confirm
            id=DialogId::GiveUp
            title=t!("give-up-title")
            consequence=t!("puzzle-give-up-consequence")
            yes=t!("give-up")
            on_yes=give_up
        />
    }
}

pub fn announce_end(messages: Messages, game: &Game) {
    messages.announce(t!(
        "puzzle-over",
        headline = text().headline(game),
        answer = game.round().secret()
    ));
    focus::go_home();
    ask_to_persist();
}

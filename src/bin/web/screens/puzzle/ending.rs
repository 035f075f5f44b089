//! The ways to end a puzzle, and to go on from it.

use mastermind::{game::Playable, practice::Rung, puzzle::Puzzle};

use super::walkthrough::Walkthrough;
use crate::{
    browser::location,
    game::{TableMenu, Verdict},
    prelude::*,
    state::{DialogId, Dialogs, Messages, Sharing, Table, t, text},
    ui::{Button, Look},
};

#[component]
pub fn Ending(
    table: Table,
    puzzle: StoredValue<Puzzle>,
    walkthrough: Walkthrough,
    on_start: Callback<Rung>,
) -> impl IntoView {
    let rung = Rung::of(&puzzle.read_value());
    let next = move |look| {
        view! { <Button label=t!("puzzle-next") look on_press=move || on_start.run(rung) /> }
    };
    view! {
        <Show when=move || !walkthrough.is_open()>
            <Verdict table>
                <Button label=t!("solution") on_press=move || walkthrough.open() />
            </Verdict>
        </Show>
        <div class="actions">
            <ShareButton puzzle />
            {rung
                .harder()
                .map(|harder| {
                    view! {
                        <Button
                            label=t!("puzzle-harder")
                            on_press=move || on_start.run(harder)
                        />
                    }
                })}
            <Show when=move || walkthrough.is_open() fallback=move || next(Look::Primary)>
                {next(Look::Plain)}
            </Show>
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
    table: Table,
    puzzle: StoredValue<Puzzle>,
    walkthrough: Walkthrough,
) -> impl IntoView {
    let (dialogs, messages) = (expect_context::<Dialogs>(), expect_context::<Messages>());
    let print = move || {
        dialogs.close();
        request_animation_frame(move || {
            if window().print().is_err() {
                messages.tell(t!("print-refused"));
            }
        });
    };
    view! {
        <TableMenu
            table
            consequence=t!("puzzle-give-up-consequence")
            on_given_up=move || walkthrough.open()
        >
            <Button label=t!("puzzle-new") on_press=move || dialogs.open(DialogId::Rules) />
            <ShareButton puzzle />
            <Button label=t!("puzzle-print") on_press=print />
        </TableMenu>
    }
}

pub fn announce_end(game: &dyn Playable) {
    let news = t!("puzzle-over", headline = text().headline(game), answer = game.secret());
    expect_context::<Messages>().announce(news);
}

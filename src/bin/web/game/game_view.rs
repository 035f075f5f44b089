use leptos::prelude::*;
use mastermind::{
    game::{Challenge, Game, Mode},
    links::Link,
};

use super::{game_menu::GameMenu, playing::Playing, review::Review};
use crate::{
    board::TryEasy,
    browser::{clock::now, location},
    state::{Address, Detour, Saved, Saves, Sharing, t, text},
    ui::{Button, Look, Notice, Title},
};

/// One game. A screen draws it anew for the next.
#[component]
pub fn GameView(
    game: Saved<Game>,
    /// Starts a new game, on a screen that has them for the asking.
    #[prop(optional)]
    on_new: Option<Callback<()>>,
    /// What stands above the board.
    #[prop(optional, into)]
    heading: ViewFn,
    /// What a finished game has to show, beside its verdict.
    #[prop(optional, into)]
    results: ViewFn,
    /// The button that leads on from a finished game.
    children: ChildrenFn,
) -> impl IntoView {
    let address = expect_context::<Address>();
    let is_cheating = Memo::new(move |_| address.link().read().cheat);
    Effect::new(move || {
        if is_cheating.get() && game.read_untracked().mode().allows_cheat() {
            game.update(Game::cheat);
        }
    });

    let (heading, children) = (StoredValue::new(heading), StoredValue::new(children));
    let results = StoredValue::new(results);
    let reviewing = Detour::new();
    let onward = move || view! { <Onward game>{children.read_value()()}</Onward> };
    let heading = move || {
        view! {
            <Show when=move || is_cheating.get()>
                <CheatNotice game />
            </Show>
            {heading.read_value().run()}
        }
    };
    let review = move || {
        view! { <Review game=game.get_untracked() on_close=move || reviewing.close() onward /> }
    };
    view! {
        <Show when=move || !reviewing.is_open() fallback=review>
            <Playing game heading is_cheating can_change_rules=on_new.is_some()>
                <Show when=move || game.read().suggests_easy()>
                    <TryEasy />
                </Show>
                <div class="verdict" class:won=move || game.read().is_won()>
                    <Title
                        heading=text().headline(&game.read_untracked())
                        detail=text().footnotes(&game.read_untracked())
                    />
                    <Show when=move || game.read().can_be_reviewed()>
                        <Button label=t!("review") on_press=move || reviewing.open(()) />
                    </Show>
                </div>
                {results.read_value().run()}
                {onward()}
            </Playing>
        </Show>
        <GameMenu game on_new />
    }
}

/// The ways on from a finished game. Its children are the screen's own.
#[component]
fn Onward(game: Saved<Game>, children: Children) -> impl IntoView {
    let (sharing, saves) = (expect_context::<Sharing>(), expect_context::<Saves>());
    let mode = game.read_untracked().mode();
    let share = move || sharing.offer(text().shared_result(&game.read(), &location::site()));
    let challenge = move || {
        if mode == Mode::Daily {
            return sharing.offer(text().shared_daily(&game.read(), &location::site()));
        }
        let challenge = Challenge::of(&game.read());
        saves.with(|store| store.note_sent(challenge, now()));
        sharing.offer(text().shared_challenge(challenge, &location::site()));
    };
    view! {
        <div class="actions">
            <Show when=move || mode != Mode::Match>
                <Button label=t!("share") on_press=share />
                <Button label=t!("challenge") on_press=challenge />
            </Show>
            {children()}
        </div>
    }
}

#[component]
fn CheatNotice(game: Saved<Game>) -> impl IntoView {
    let address = expect_context::<Address>();
    let text = game.with_untracked(|game| match game.mode().allows_cheat() {
        true => t!("cheat-mode", devious = game.difficulty().devious),
        false => t!("cheat-ignored"),
    });
    let turn_off =
        move || address.set_link(Link { cheat: false, ..address.link().get_untracked() });
    view! {
        <Notice text>
            <Button label=t!("cheat-turn-off") look=Look::Link on_press=turn_off />
        </Notice>
    }
}

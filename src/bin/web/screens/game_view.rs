//! A game from its first guess to its review.

use leptos::prelude::*;
use mastermind::internal::{Challenge, Game, Kind, Link};

use super::{game_menu::GameMenu, review::ReviewView, table::Table};
use crate::{
    app::use_app,
    browser::{location, share::share},
    components::{button, notice, title},
    slot::Slot,
    views::{effect, keyed, memo, when},
};

#[component]
pub fn GameView(
    game: Slot<Game>,
    /// Starts a new game, on a screen that has them for the asking.
    #[prop(optional)]
    on_new: Option<Callback<()>>,
    /// What stands above the board.
    #[prop(optional)]
    heading: Option<Callback<(), AnyView>>,
    /// The button that leads on from a finished game.
    children: ChildrenFn,
) -> impl IntoView {
    let app = use_app();
    let can_cheat = matches!(game.peek().kind(), Kind::Play | Kind::Duel(_));
    let asks_to_cheat = memo(move || app.link.read().cheat);
    // This also saves a fresh game, so that a reload or a second tab finds the same secret.
    effect(move || {
        let is_cheating = can_cheat && asks_to_cheat.get();
        game.update(|game| is_cheating.then(|| game.cheat()));
    });
    let is_exposed = memo(move || can_cheat && asks_to_cheat.get() && game.read().is_practice());
    let is_reviewing = RwSignal::new(false);

    let onward = Callback::new(move |()| {
        let offer = move |text: fn(&Game, &str) -> String| {
            move || share(app, text(&game.peek(), &location::site()))
        };
        view! {
            <div class="actions">
                {button("Share", "", offer(Game::share_text))}
                {button("Challenge", "", offer(|game, site| Challenge::of(game).share_text(site)))}
                {children()}
            </div>
        }
        .into_any()
    });
    let heading = Callback::new(move |()| {
        let label = when(move || asks_to_cheat.get(), move || cheat_label(game, can_cheat));
        vec![label, heading.map(|heading| heading.run(())).into_any()].into_any()
    });
    let stage = move |shows_review| match shows_review {
        true => {
            let on_close = Callback::new(move |()| is_reviewing.set(false));
            view! { <ReviewView game=game.peek().clone() on_close onward /> }.into_any()
        }
        false => view! {
            <Table game heading is_exposed can_change=on_new.is_some()>
                <div class="verdict">
                    {title(game.peek().headline(), game.peek().afterword())}
                    {(!game.peek().rows().is_empty())
                        .then(|| button("Review", "", move || is_reviewing.set(true)))}
                </div>
                {onward.run(())}
            </Table>
        }
        .into_any(),
    };
    view! {
        {keyed(move || is_reviewing.get(), stage)}
        <GameMenu game on_new />
    }
}

fn cheat_label(game: Slot<Game>, can_cheat: bool) -> impl IntoView {
    let app = use_app();
    let label = match (can_cheat, game.peek().round().difficulty().devious) {
        (false, _) => "Cheat mode does not apply here",
        (true, true) => "Cheat mode: one code that fits; it may change",
        (true, false) => "Cheat mode",
    };
    let turn_off = move || app.set_link(Link { cheat: false, ..app.link.get_untracked() });
    notice(label, Some(button("Turn off", "link", turn_off)))
}

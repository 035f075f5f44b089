use mastermind::{
    game::Game,
    storage::lookups::{self, Unfinished},
};

use crate::{
    prelude::*,
    state::{Address, Saves, t, text},
    ui::{Button, Card, Look},
};

/// Every game under way, wherever it was begun.
#[component]
pub fn UnfinishedGames() -> impl IntoView {
    let (address, saves) = (expect_context::<Address>(), expect_context::<Saves>());
    let all = Memo::new(move |_| saves.read(|store| lookups::unfinished(store, |_| true)));
    let item = move |Unfinished { game, link, route }| {
        let kind = match &game {
            Game::Puzzle(it) => t!("puzzle-title", grade = it.puzzle().grade().key()),
            game => text().labels(game.category().map(|it| text().say(&it))),
        };
        let label = text().labels([text().say(&game.day()), kind]);
        let go = move || address.open(&link.in_visit_of(&address.link().get()).query(), &route);
        view! { <Button label look=Look::Item on_press=go /> }
    };
    view! {
        <Show when=move || !all.read().is_empty()>
            <Card title=t!("unfinished-title")>
                {move || all.get().into_iter().map(item).collect_view()}
            </Card>
        </Show>
    }
}

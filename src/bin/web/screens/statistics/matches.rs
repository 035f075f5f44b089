use leptos::prelude::*;
use mastermind::{game::Ending, storage::Store};

use super::history::History;
use crate::{
    state::{Saves, t},
    ui::{Card, Figure},
};

/// The finished matches, if there are any.
#[component]
pub fn MatchFigures(history: History) -> impl IntoView {
    let saves = expect_context::<Saves>();
    let endings = Memo::new(move |_| {
        // The history follows imports and other tabs, and waits for a lull in them.
        history.games.track();
        let finished = saves.with(Store::matches).into_iter().filter(|it| it.sheet.is_over());
        finished.map(|it| it.ending()).collect::<Vec<_>>()
    });
    let figure = move |(ending, name): (Option<Ending>, String)| {
        let count = endings.read().iter().filter(|&&it| it == ending).count();
        view! { <Figure value=t!("number", number = count) name /> }
    };
    let names = || {
        [
            (Some(Ending::Won), t!("statistics-won")),
            (Some(Ending::Drawn), t!("statistics-drawn")),
            (Some(Ending::Lost), t!("statistics-lost")),
            (None, t!("statistics-together")),
        ]
    };
    view! {
        <Show when=move || !endings.read().is_empty()>
            <Card title=t!("statistics-matches")>
                <div class="figures">{move || names().map(figure)}</div>
            </Card>
        </Show>
    }
}

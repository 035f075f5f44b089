use mastermind::{
    game::{Ending, Match},
    storage::{lookups, slots},
};

use crate::{
    prelude::*,
    state::{Saves, t},
    ui::{Card, Figure},
};

/// The finished matches, if there are any.
#[component]
pub fn MatchFigures() -> impl IntoView {
    let all = expect_context::<Saves>().watch_all(&slots::MATCHES, lookups::matches);
    let endings = Memo::new(move |_| {
        all.read().iter().filter(|it| it.sheet.is_over()).map(Match::ending).collect::<Vec<_>>()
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

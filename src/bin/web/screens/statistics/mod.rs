//! Statistics: figures and past games, for one rule set and mode at a time.

mod backup;
mod category;
mod charts;

use leptos::prelude::*;
use mastermind::game::{Game, categories};

use crate::{
    game::Review,
    state::{Saves, t, text},
    ui::{Dropdown, Menu, Title},
};
use backup::Backup;
use category::CategoryFigures;

#[component]
pub fn StatisticsScreen() -> impl IntoView {
    let saves = expect_context::<Saves>();
    let history = Memo::new(move |_| {
        saves.track();
        saves.with(|store| store.history(None))
    });
    let reviewed = RwSignal::new(None::<Game>);
    let on_review = Callback::new(move |game| reviewed.set(Some(game)));
    view! {
        <ShowLet some=reviewed let(game)>
            <Review game on_close=move || reviewed.set(None) />
        </ShowLet>
        // It is hidden and not removed, so that Back finds it as it was.
        <div class="page" class:behind=move || reviewed.read().is_some()>
            <div tabindex="-1" data-home>
                <Title heading=t!("screen-statistics") detail=t!("statistics-detail") />
            </div>
            <Categories history on_review />
            <Backup />
        </div>
        <Menu />
    }
}

#[component]
fn Categories(history: Memo<Vec<Game>>, on_review: Callback<Game>) -> impl IntoView {
    let all = Memo::new(move |_| categories(&history.read()));
    let chosen = RwSignal::new(None);
    let shown = Memo::new(move |_| {
        let all = all.read();
        chosen.get().filter(|it| all.contains(it)).or(all.first().copied())
    });
    let dropdown = move || {
        let options = all.read().iter().map(|&it| (Some(it), text().say(&it))).collect();
        view! {
            <Dropdown
                label=t!("statistics-category")
                options
                value=shown
                on_change=move |it| chosen.set(it)
            />
        }
    };
    view! {
        <Show
            when=move || shown.read().is_some()
            fallback=|| view! { <div class="card">{t!("statistics-empty")}</div> }
        >
            {dropdown}
        </Show>
        <For each=move || shown.get() key=|&category| category let(category)>
            <CategoryFigures category history on_review />
        </For>
    }
}

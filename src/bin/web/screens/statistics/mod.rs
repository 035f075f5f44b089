//! Statistics: figures and past games, for one rule set and mode at a time.

mod ability;
mod category;
mod charts;
mod history;
mod ladder;
mod matches;
mod puzzles;
mod trend;
mod unfinished;

use mastermind::game::categories;

use super::keeping::Backup;
use crate::{
    game::{Review, Reviewed},
    prelude::*,
    state::{Detour, lasting, t, text},
    ui::{Dropdown, Loaded, Menu, ProgressBar, Title, loaded},
};
use ability::AbilityCard;
use category::CategoryFigures;
use history::History;
use ladder::LadderFigures;
use matches::MatchFigures;
use puzzles::PuzzleFigures;
use unfinished::UnfinishedGames;

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(tools, fallible))]
pub fn screen() -> Loaded {
    loaded(StatisticsScreen)
}

#[component]
fn StatisticsScreen() -> impl IntoView {
    let history = History::new();
    let reviewed = Detour::new();
    let on_review = Callback::new(move |game| reviewed.open(game));
    view! {
        <ShowLet some=move || reviewed.get() let(game)>
            <Review game on_close=move || reviewed.close() />
        </ShowLet>
        // It is hidden and not removed, so that Back finds it as it was.
        <div class="page" class:behind=move || reviewed.is_open()>
            <div tabindex="-1" data-home>
                <Title heading=t!("screen-statistics") detail=t!("statistics-detail") />
            </div>
            <ProgressBar label=t!("statistics-loading") progress=history.progress />
            <Show when=move || history.games.read().is_some()>
                <Categories history on_review />
            </Show>
            <LadderFigures history />
            <PuzzleFigures history />
            <MatchFigures />
            <UnfinishedGames />
            <Backup />
        </div>
        <Menu />
    }
}

#[component]
fn Categories(history: History, on_review: Callback<Reviewed>) -> impl IntoView {
    let all = Memo::new(move |_| categories(history.games.read().as_deref().unwrap_or_default()));
    let chosen = lasting(|| None);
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
            fallback=|| {
                view! {
                    <div class="card">{t!("statistics-empty")}</div>
                    <AbilityCard />
                }
            }
        >
            {dropdown}
        </Show>
        <Afresh key=move || shown.get() let(shown)>
            {shown.map(|category| view! { <CategoryFigures category history on_review /> })}
        </Afresh>
    }
}

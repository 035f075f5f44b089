//! The figures and the past games of one category.

use leptos::either::Either;
use mastermind::{
    game::{Category, Game, Record, Statistics, Trend},
    protocol::RateGames,
    puzzle::course::Lesson,
    solver::BuiltIn,
    storage::{Recorded, lookups},
};

use super::{ability::AbilityCard, charts::GuessesChart, history::History, trend::TrendCard};
use crate::{
    browser::clock::{now, use_today},
    coach::LessonLink,
    game::Reviewed,
    prelude::*,
    state::{Consultation, Saves, t, text},
    ui::{Button, Card, Figure, Look},
};

/// How many games the list shows at a time.
const RECENT: usize = 20;

#[component]
pub fn CategoryFigures(
    category: Category,
    history: History,
    on_review: Callback<Reviewed>,
) -> impl IntoView {
    let games = Memo::new(move |_| {
        history
            .games
            .read()
            .iter()
            .flatten()
            .filter(|game| game.category() == Some(category))
            .cloned()
            .collect::<Vec<_>>()
    });
    let (saves, today) = (expect_context::<Saves>(), use_today());
    let figures = Memo::new(move |_| {
        today.track();
        Statistics::of(&games.read(), &saves.read(lookups::unfinished_dailies), now())
    });
    let has_coach = move || games.read().iter().any(|game| game.has_coach());
    let trend = Memo::new(move |_| Trend::of(&games.read(), today.get()));
    let rated = Consultation::new(move || {
        has_coach().then(|| RateGames::new(category, &games.read(), trend.read().as_ref().ok()))
    });
    let proven_par = Memo::new(move |_| rated.draft()?.par.filter(|it| it.1).map(|it| it.0));
    let listed = RwSignal::new(RECENT);
    let latest = move || games.read().iter().rev().take(listed.get()).cloned().collect::<Vec<_>>();
    view! {
        <TrendCard trend rated />
        <AbilityCard />
        {move || view! { <Totals figures=figures.get() /> }}
        <Card title=t!(
            "statistics-guesses"
        )>{move || view! { <GuessesChart figures=figures.get() par=proven_par.get() /> }}</Card>
        <ShowLet some=move || rated.answer()?.most_missed() let((technique, times))>
            <Card title=t!("statistics-missed-title")>
                <p>{t!("statistics-missed", technique = technique.key(), times = times)}</p>
                <LessonLink lesson=Lesson::of(technique) />
            </Card>
        </ShowLet>
        <Card title=t!("statistics-past")>
            <For each=latest key=Game::id let(game)>
                <PastGame game on_review />
            </For>
            <Show when=move || { listed.get() < games.read().len() }>
                <Button label=t!("show-more") on_press=move || *listed.write() += RECENT />
            </Show>
        </Card>
    }
}

#[component]
fn Totals(figures: Statistics) -> impl IntoView {
    let Statistics { played, won, hinted, streaks, duels, .. } = figures;
    let counts = [
        (played, t!("statistics-played")),
        (won, t!("statistics-won")),
        (streaks.current, t!("statistics-streak")),
        (streaks.best, t!("statistics-best-streak")),
        (hinted, t!("with-hints")),
    ];
    let record = |(name, Record { won, drawn, lost }): (BuiltIn, Record)| {
        view! { <p>{t!("statistics-duels", name = name, won = won, drawn = drawn, lost = lost)}</p> }
    };
    view! {
        <div class="card">
            <div class="figures">
                {counts
                    .map(|(count, name)| {
                        view! { <Figure value=t!("number", number = count) name /> }
                    })}
            </div>
            {duels.into_iter().map(record).collect_view()}
        </div>
    }
}

#[component]
fn PastGame(game: Game, on_review: Callback<Reviewed>) -> impl IntoView {
    let hints = game.desk().is_hinted().then(|| t!("with-hints"));
    let label = [text().say(&game.day()), text().headline(&*game)].into_iter().chain(hints);
    let label = text().labels(label);
    match Reviewed::of(&*game) {
        Some(game) => Either::Left(
            view! { <Button label look=Look::Item on_press=move || on_review.run(game.clone()) /> },
        ),
        None => Either::Right(view! { <p class="muted">{label}</p> }),
    }
}

//! Statistics: figures and past games, for one rule set and mode at a time.

use std::sync::Arc;

use leptos::prelude::*;
use mastermind::internal::{
    Answer, Game, Question, Statistics, Strategy, Topic, count, grouped, hundredths,
};

use super::{data::YourData, review::ReviewView};
use crate::{
    browser::{now, storage},
    components::{
        Card, Choice, Menu, button,
        chart::{BOTTOM, Chart, LEFT, RIGHT, TOP},
        figure, muted, title,
    },
    consult::consult,
    views::{each, keyed, live, memo, when},
};

/// How many games the chart of skill covers, and the list shows at a time.
const RECENT: usize = 20;

#[component]
pub fn StatisticsScreen() -> impl IntoView {
    let changes = RwSignal::new(0_usize);
    let reviewed = RwSignal::new(None::<Game>);
    let is_reviewing = memo(move || reviewed.read().is_some());
    let review = move || {
        let on_close = Callback::new(move |()| reviewed.set(None));
        reviewed.get_untracked().map(|game| view! { <ReviewView game on_close /> }.into_any())
    };
    view! {
        {when(move || is_reviewing.get(), review)}
        // It is hidden and not removed, so that Back finds it as it was.
        <div class=move || if is_reviewing.get() { "page behind" } else { "page" }>
            <div tabindex="-1" data-home="">
                {title(
                    "Statistics".to_owned(),
                    "Practice, cheat and retried games are not counted.".to_owned(),
                )}
            </div>
            {keyed(move || changes.get(), move |_| categories(reviewed))}
            <YourData on_change=Callback::new(move |()| *changes.write() += 1) />
        </div>
        <Menu />
    }
}

fn categories(reviewed: RwSignal<Option<Game>>) -> AnyView {
    let games: Arc<[Game]> = storage::with(|store| store.history("")).into();
    let mut options: Vec<(String, String)> = Vec::new();
    for category in games.iter().rev().map(Game::category) {
        if !options.iter().any(|(known, _)| *known == category) {
            options.push((category.clone(), category));
        }
    }
    let Some((latest, _)) = options.first() else {
        return view! { <div class="card">"Finish a game, and it will show here."</div> }
            .into_any();
    };
    let chosen = RwSignal::new(latest.clone());
    let figures = move |category: String| {
        let games = games.iter().filter(|game| game.category() == category).cloned().collect();
        view! { <Category games reviewed /> }
    };
    view! {
        <Choice
            label="Rules and mode"
            options
            value=memo(move || chosen.get())
            on_change=Callback::new(move |it| chosen.set(it))
            is_list=true
        />
        {keyed(move || chosen.get(), figures)}
    }
    .into_any()
}

#[component]
fn Category(games: Arc<[Game]>, reviewed: RwSignal<Option<Game>>) -> impl IntoView {
    let figures = Statistics::of(&games.iter().collect::<Vec<_>>(), now());
    let recent =
        games.iter().rev().map(|game| game.rows().to_vec()).filter(|rows| !rows.is_empty());
    let topic = Topic::Form(recent.take(RECENT).collect());
    let question = games.last().map(|game| Question { rows: Vec::new(), ..game.question(topic) });
    let form = consult(move || question.clone());

    let record = |(strategy, [won, drawn, lost]): (Strategy, [usize; 3])| {
        view! { <p>{format!("Against {}: {won} won, {drawn} drawn, {lost} lost", strategy.title())}</p> }
    };
    let duels = each(
        Strategy::ALL.into_iter().zip(figures.duels).filter(|(_, games)| *games != [0; 3]),
        record,
    );
    let (total, pages) = (games.len(), RwSignal::new(1_usize));
    let past = move || {
        each(games.iter().rev().take(pages.get() * RECENT), |game| past_game(game, reviewed))
    };
    let Statistics { played, won, hinted, streaks, .. } = figures;
    view! {
        <div class="card">
            <div class="figures">
                {figure(grouped(played), "played")}
                {figure(grouped(won), "won")}
                {figure(grouped(streaks.current), "streak")}
                {figure(grouped(streaks.best), "best streak")}
                {figure(grouped(hinted), "with hints")}
            </div>
            {duels}
        </div>
        <Card title="Guesses taken">
            {live(move || guesses_chart(&figures, form.answers().first()))}
        </Card>
        <Card title="Skill over time">
            {live(move || skill_chart(&form.answers()))}
            {form.wait_view("Rating your latest games")}
        </Card>
        <Card title="Past games">
            {live(past)}
            {when(
                move || pages.get() * RECENT < total,
                move || button("Show more", "", move || *pages.write() += 1),
            )}
        </Card>
    }
}

fn past_game(game: &Game, reviewed: RwSignal<Option<Game>>) -> AnyView {
    let hints = if game.is_hinted() { " · with hints" } else { "" };
    let (label, game) =
        (format!("{} · {}{hints}", game.began().day(), game.headline()), game.clone());
    match game.rows() {
        [] => muted(label),
        _ => button(&label, "past", move || reviewed.set(Some(game.clone()))),
    }
}

fn guesses_chart(figures: &Statistics, par: Option<&Answer>) -> AnyView {
    let (bars, tallest) =
        (figures.histogram.len(), figures.histogram.iter().copied().max().unwrap_or(0));
    // A bar for so many guesses stands in the middle of its share of the width.
    let across =
        |hundredths: usize| Chart::x(hundredths - 50, bars * 100) - (LEFT + RIGHT - 320) / 2;
    let (mut chart, mut in_words) = (Chart::default(), String::new());
    for (&games, guesses) in figures.histogram.iter().zip(1..) {
        let (x, y) = (across(guesses * 100), Chart::y(games, tallest));
        chart.line(if bars > 12 { "bar thin" } else { "bar" }, &[(x, BOTTOM + 1), (x, y)]);
        chart.tick(x, guesses.to_string());
        if games > 0 {
            chart.label("", (x, y - 4), games.to_string());
            in_words += &format!("{} in {}. ", count(games, "game"), count(guesses, "guess"));
        }
    }
    let mut caption =
        figures.average().map(|it| format!("You average {}. ", hundredths(it))).unwrap_or_default();
    if let Some(&Answer::Par(par)) = par {
        let x = across(par as usize).min(RIGHT);
        chart.line("rival", &[(x, BOTTOM + 4), (x, TOP)]);
        caption += &format!("Perfect play, the dashed line, averages {}.", hundredths(par));
    }
    vec![chart.view(format!("Cracked: {in_words}")), muted(caption)].into_any()
}

fn skill_chart(answers: &[Answer]) -> AnyView {
    let (mut chart, mut skills, mut is_exact) = (Chart::default(), Vec::new(), true);
    for answer in answers.iter().rev() {
        if let Answer::Balance(balance) = answer {
            skills.push(balance.skill() as usize);
            is_exact &= balance.exact;
        }
    }
    [100, 50, 0].into_iter().for_each(|skill| chart.level(Chart::y(skill, 100), skill.to_string()));
    let point =
        |(index, &skill)| (Chart::x(index, skills.len().saturating_sub(1)), Chart::y(skill, 100));
    chart.series(&skills.iter().enumerate().map(point).collect::<Vec<_>>());
    let estimated = if is_exact { "" } else { ", estimated" };
    let which = match skills.len() {
        0 | 1 => "game".to_owned(),
        games => format!("{games} games, the oldest first"),
    };
    let caption = format!("Your latest {which}{estimated}. 100 is perfect play.");
    let skills: Vec<_> = skills.iter().map(usize::to_string).collect();
    vec![chart.view(format!("Skill: {}", skills.join(", "))), muted(caption)].into_any()
}

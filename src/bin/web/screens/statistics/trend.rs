//! The player's progress: guesses per game and sound guesses, over time.

use mastermind::{
    game::{Period, Trend},
    protocol::{RateGames, RatedGames},
    text::{Decimal, Hundredths},
};

use crate::{
    prelude::*,
    state::{Consultation, t, text},
    ui::{
        Card, Wait,
        chart::{BOTTOM, Chart, LEFT, Label, Level, Line, RIGHT, Series, across, up},
    },
};

/// `trend` is an error while so many games are missing.
#[component]
pub fn TrendCard(
    trend: Memo<Result<Trend, usize>>,
    rated: Consultation<RateGames>,
) -> impl IntoView {
    let too_few = move || {
        let missing = move || trend.get().err().map(|games| t!("trend-too-few", games = games));
        view! { <p>{missing}</p> }
    };
    let rated_so_far = Memo::new(move |_| rated.draft().unwrap_or_default());
    view! {
        <Card title=t!("trend-title")>
            <ShowLet some=move || trend.get().ok() fallback=too_few let(trend)>
                <Charts trend rated=rated_so_far />
                <Wait progress=rated.progress label=t!("statistics-rating") />
            </ShowLet>
        </Card>
    }
}

#[component]
fn Charts(trend: Trend, rated: Memo<RatedGames>) -> impl IntoView {
    let (words, periods) = (text().trend(&trend), StoredValue::new(trend.periods));
    view! {
        <p class="lead">{words}</p>
        <h3 class="muted">{t!("trend-guesses")}</h3>
        {move || view! { <GuessesOverTime periods=periods.get_value() rated=rated.get() /> }}
        <h3 class="muted">{t!("trend-sound")}</h3>
        {move || view! { <SoundOverTime periods=periods.get_value() rated=rated.get() /> }}
    }
}

#[component]
fn GuessesOverTime(periods: Vec<Period>, rated: RatedGames) -> impl IntoView {
    let averages: Vec<_> = periods.iter().map(|it| it.average).collect();
    let marks = [
        rated.any_fit.map(|it| ("any-fit", it, t!("trend-any-fit", average = Hundredths(it)))),
        rated
            .par
            .map(|(it, exact)| ("rival", it, t!("trend-par", par = Hundredths(it), exact = exact))),
    ];
    let all = averages.iter().copied().chain(marks.iter().flatten().map(|it| it.1));
    // Whole guesses, in hundredths.
    let least = all.clone().min().unwrap_or(0) / 100 * 100;
    let most = all.max().unwrap_or(0) / 100 * 100 + 100;
    let y = move |value: i32| up((value - least).into(), (most - least).into());
    let level = |value: i32| view! { <Level y=y(value) text=(value / 100).to_string() /> };
    let name = |value| t!("number", number = Decimal(f64::from(value) / 100.0, 1));
    let values: Vec<_> = averages.iter().map(|&it| (y(it), name(it))).collect();
    let in_words = t!("chart-trend", values = text().series(values.iter().map(|it| &it.1)));
    let (lines, keys): (Vec<_>, Vec<_>) = marks
        .into_iter()
        .flatten()
        .map(|(class, value, name)| {
            let line = view! { <Line class points=[(LEFT, y(value)), (RIGHT, y(value))] /> };
            (line, view! { <li class=class>{name}</li> })
        })
        .unzip();
    let levels = [most, least].map(level);
    view! {
        <Chart in_words>{levels} {lines} <OverTime periods values /></Chart>
        <ul class="chart-key">{keys}</ul>
    }
}

/// Until the probes are known, only the guesses that fit are counted.
#[component]
fn SoundOverTime(periods: Vec<Period>, rated: RatedGames) -> impl IntoView {
    let probes = rated.probes.into_iter().chain(std::iter::repeat(Default::default()));
    let percents = periods.iter().zip(probes).map(|(period, probes)| period.sound_percent(probes));
    let (y, name) = (|it: usize| up(it as f64, 100.0), |it: usize| t!("percent", percent = it));
    let values: Vec<_> = percents.map(|it| (y(it), name(it))).collect();
    let in_words = t!("chart-trend", values = text().series(values.iter().map(|it| &it.1)));
    view! {
        <Chart in_words>
            {[100, 50, 0].map(|it| view! { <Level y=y(it) text=name(it) /> })}
            <Line class="any-fit" points=[(LEFT, y(100)), (RIGHT, y(100))] />
            <OverTime periods values />
        </Chart>
        <ul class="chart-key">
            <li class="any-fit">{t!("trend-always-sound")}</li>
        </ul>
    }
}

/// The player's line, with the first and the last of its dates and values. A value is its height
/// and its words.
#[component]
fn OverTime(periods: Vec<Period>, values: Vec<(f64, String)>) -> impl IntoView {
    let last = values.len() - 1;
    let point = |(index, (y, _)): (usize, &(f64, String))| (across(index as f64, last as f64), *y);
    let points = values.iter().enumerate().map(point).collect();
    let ends = [
        ("start", "start own", LEFT, periods[0].first_day, values[0].clone()),
        ("end", "end own", RIGHT, periods[last].last_day, values[last].clone()),
    ];
    let end = |(class, own, x, day, (y, value))| {
        view! {
            <Label class at=(x, BOTTOM + 18.0) text=text().say(&day) />
            <Label class=own at=(x, y - 8.0) text=value />
        }
    };
    view! {
        <Series points />
        {ends.map(end)}
    }
}

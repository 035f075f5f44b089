use mastermind::{game::Statistics, text::Hundredths};

use crate::{
    prelude::*,
    state::{t, text},
    ui::chart::{BOTTOM, Chart, LEFT, Label, Line, RIGHT, TOP, Tick, across, tick_step, up},
};

const DIGIT_WIDTH: f64 = 7.0;

/// How many secrets were cracked in so many guesses. `par` is in hundredths of a guess.
#[component]
pub fn GuessesChart(figures: Statistics, par: Option<i32>) -> impl IntoView {
    let (bars, tallest) =
        (figures.histogram.len(), figures.histogram.iter().copied().max().unwrap_or(0));
    // A bar stands in the middle of its share of the width. With no scale beside it, the chart is
    // centered.
    let x = move |guesses: f64| across(guesses - 0.5, bars as f64) - (LEFT + RIGHT - 320.0) / 2.0;
    // Where the counts would run together, only the tallest bar has one.
    let labels_fit =
        tallest.to_string().len() as f64 * DIGIT_WIDTH < (RIGHT - LEFT) / bars as f64 - 2.0;
    let peak = figures.histogram.iter().position(|&games| games == tallest);
    let bar = move |(games, guesses): (usize, usize)| {
        let (x, y) = (x(guesses as f64), up(games as f64, tallest as f64));
        let class = if bars > 12 { "bar thin" } else { "bar" };
        view! {
            <Line class points=[(x, BOTTOM + 1.0), (x, y)] />
            {guesses
                .is_multiple_of(tick_step(bars))
                .then(|| view! { <Tick x text=guesses.to_string() /> })}
            {(games > 0 && (labels_fit || peak == Some(guesses - 1)))
                .then(|| view! { <Label at=(x, y - 4.0) text=games.to_string() /> })}
        }
    };
    let par_line = move |par: i32| {
        let x = x(f64::from(par) / 100.0).min(RIGHT);
        view! { <Line class="rival" points=[(x, BOTTOM + 4.0), (x, TOP)] /> }
    };
    let counted = || figures.histogram.iter().copied().zip(1_usize..);
    let spoken = counted().filter(|&(games, _)| games > 0);
    let spoken = spoken.map(|(games, guesses)| t!("chart-bar", games = games, guesses = guesses));
    let in_words = t!("chart-guesses", bars = text().paragraph(spoken));
    let caption = [
        figures.average().map(|average| t!("chart-average", average = Hundredths(average))),
        par.map(|par| t!("chart-par", par = Hundredths(par))),
    ];
    let bars = counted().map(bar).collect_view();
    view! {
        <Chart in_words>{bars}{par.map(par_line)}</Chart>
        <p class="muted">{text().paragraph(caption.into_iter().flatten())}</p>
    }
}

use crate::{
    prelude::*,
    state::{t, text},
    ui::chart::{
        Chart, Label, Level, Line, Point, RIGHT, Series, TOP, Tick, across, tick_step, up,
    },
};

/// The codes left after each guess, the player's line beside Master's, on a scale where each
/// halving is an equal step.
#[component]
pub fn CodesChart(name: String, all: usize, own: Vec<usize>, master: Vec<usize>) -> impl IntoView {
    let turns = own.len().max(master.len());
    let x = move |turn: usize| across(turn as f64, turns as f64);
    let y = move |codes: usize| up((codes as f64).log2(), (all as f64).log2());
    let points = |line: &[usize]| -> Vec<Point> {
        [all].iter().chain(line).enumerate().map(|(turn, &codes)| (x(turn), y(codes))).collect()
    };
    let (own_points, masters_points) = (points(&own), points(&master));
    let tick = move |turn: usize| {
        let text = if turn == 0 && turns < 10 { t!("chart-start") } else { turn.to_string() };
        view! { <Tick x=x(turn) text /> }
    };
    let level =
        move |codes: usize| view! { <Level y=y(codes) text=t!("number", number = codes) /> };
    let in_words = t!(
        "chart-codes",
        name = name,
        all = all,
        own = text().series(own),
        master = text().series(master)
    );
    view! {
        <Chart in_words>
            {[all, all.isqrt(), 1].map(level)}
            {(0..=turns).step_by(tick_step(turns)).map(tick).collect_view()}
            <Line class="rival" points=masters_points /> <Series points=own_points />
            <Label class="end own" at=(RIGHT, TOP + 15.0) text=t!("chart-you", name = name) />
            <Label class="end" at=(RIGHT, TOP + 30.0) text=t!("chart-master") />
        </Chart>
    }
}

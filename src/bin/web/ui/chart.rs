//! The parts of an SVG chart. Looks come from the classes in style/ui/chart.css.

use crate::prelude::*;

/// The edges of the area in which charts draw, within a view box of 320 by 124.
pub const LEFT: f64 = 44.0;
pub const RIGHT: f64 = 306.0;
pub const TOP: f64 = 14.0;
pub const BOTTOM: f64 = 102.0;

pub type Point = (f64, f64);

/// Where a value lies across the chart, between 0 and `most`.
pub fn across(value: f64, most: f64) -> f64 {
    (LEFT + (RIGHT - LEFT) * value / most.max(1.0)).round()
}

/// Where a value lies up the chart, between 0 and `most`.
pub fn up(value: f64, most: f64) -> f64 {
    (BOTTOM - (BOTTOM - TOP) * value / most.max(1.0)).round()
}

#[component]
pub fn Chart(
    /// It must say all that the picture does.
    in_words: String,
    children: Children,
) -> impl IntoView {
    view! {
        <div role="img" aria-label=in_words>
            <svg class="chart" viewBox="0 0 320 124">
                {children()}
            </svg>
        </div>
    }
}

#[component]
pub fn Line(class: &'static str, #[prop(into)] points: Vec<Point>) -> impl IntoView {
    let steps: Vec<_> = points.iter().map(|(x, y)| format!("{x},{y}")).collect();
    view! { <polyline class=class points=steps.join(" ") /> }
}

/// A line with a dot at each point.
#[component]
pub fn Series(points: Vec<Point>) -> impl IntoView {
    let dots = points.iter().map(|&(x, y)| view! { <circle cx=x cy=y r="3.5" /> }).collect_view();
    view! {
        <Line class="own" points />
        {dots}
    }
}

#[component]
pub fn Label(#[prop(optional)] class: &'static str, at: Point, text: String) -> impl IntoView {
    view! {
        <text class=class x=at.0 y=at.1>
            {text}
        </text>
    }
}

/// A labeled line across the chart.
#[component]
pub fn Level(y: f64, text: String) -> impl IntoView {
    view! {
        <Line class="grid" points=[(LEFT, y), (RIGHT, y)] />
        <Label class="end" at=(LEFT - 8.0, y + 4.0) text />
    }
}

/// A label under the chart.
#[component]
pub fn Tick(x: f64, text: String) -> impl IntoView {
    view! { <Label at=(x, BOTTOM + 18.0) text /> }
}

/// Every how many of `count` steps there is room for a label.
pub fn tick_step(count: usize) -> usize {
    count.div_ceil(12).max(1)
}

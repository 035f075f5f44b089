use leptos::prelude::*;

use crate::views::each;

/// The edges of the area in which charts draw, within a view box of 320 by 124.
pub const LEFT: i32 = 44;
pub const RIGHT: i32 = 306;
pub const TOP: i32 = 14;
pub const BOTTOM: i32 = 102;

/// An SVG chart in the making. Looks come from the classes in style/charts.css.
#[derive(Default)]
pub struct Chart(Vec<AnyView>);

impl Chart {
    /// Where a value lies across the chart, between 0 and `most`.
    pub fn x(value: usize, most: usize) -> i32 {
        LEFT + (RIGHT - LEFT) * value as i32 / most.max(1) as i32
    }

    /// Where a value lies up the chart, between 0 and `most`.
    pub fn y(value: usize, most: usize) -> i32 {
        BOTTOM - (BOTTOM - TOP) * value as i32 / most.max(1) as i32
    }

    pub fn line(&mut self, class: &'static str, points: &[(i32, i32)]) {
        let steps: Vec<_> = points.iter().map(|(x, y)| format!("{x} {y}")).collect();
        if !steps.is_empty() {
            self.0
                .push(view! { <path class=class d=format!("M{}", steps.join("L")) /> }.into_any());
        }
    }

    /// A line with a dot at each point.
    pub fn series(&mut self, points: &[(i32, i32)]) {
        self.line("own", points);
        points.iter().for_each(|&point| self.line("dot", &[point, point]));
    }

    pub fn label(&mut self, class: &'static str, (x, y): (i32, i32), text: String) {
        self.0.push(
            view! {
                <text class=class x=x.to_string() y=y.to_string()>
                    {text}
                </text>
            }
            .into_any(),
        );
    }

    /// A labeled line across the chart.
    pub fn level(&mut self, y: i32, text: String) {
        self.line("grid", &[(LEFT, y), (RIGHT, y)]);
        self.label("end", (LEFT - 8, y + 4), text);
    }

    /// A label under the chart.
    pub fn tick(&mut self, x: i32, text: String) {
        self.label("", (x, BOTTOM + 18), text);
    }

    /// `in_words` must say all that the picture does.
    pub fn view(self, in_words: String) -> AnyView {
        view! {
            <div role="img" aria-label=in_words>
                <svg class="chart" viewBox="0 0 320 124">
                    {each(self.0, |shape| shape)}
                </svg>
            </div>
        }
        .into_any()
    }
}

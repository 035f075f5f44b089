use leptos::prelude::*;

use crate::state::{t, text};

/// The codes that each clue would leave, as blocks of a bar: for the guess, then for the best one.
#[component]
pub fn ClassBars(classes: Vec<Vec<usize>>) -> impl IntoView {
    let bar = |(sizes, whose): (Vec<usize>, String)| {
        let label = t!("turn-classes-label", whose = whose, sizes = text().all_of(sizes.clone()));
        let mut start = 0;
        let blocks = sizes.iter().map(|&size| {
            start += size;
            view! { <rect x=start - size width=size height="1" /> }
        });
        let blocks = blocks.collect_view();
        view! {
            <div class="class-bar" role="img" aria-label=label>
                <span>{whose}</span>
                <svg viewBox=format!("0 0 {start} 1") preserveAspectRatio="none">
                    {blocks}
                </svg>
            </div>
        }
    };
    (!classes.is_empty()).then(|| {
        view! {
            <div class="class-bars">
                {classes
                    .into_iter()
                    .zip([t!("turn-classes-own"), t!("turn-best")])
                    .map(bar)
                    .collect_view()} <p class="muted">{t!("turn-classes-help")}</p>
            </div>
        }
    })
}

use crate::{
    prelude::*,
    state::{t, text},
};

/// The codes that each clue would leave, as the blocks of a bar.
#[component]
pub fn ClassBar(sizes: Vec<usize>, whose: String) -> impl IntoView {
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
}

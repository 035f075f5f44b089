//! The board: the rows played, the row being filled, and the rows to come.

use leptos::html;
use mastermind::{
    coach::Light,
    rules::{Alphabet, Mark, Row, Rules},
    solver::BuiltIn,
};

use super::{
    entry_row::EntryRow,
    marked_row::Pencil,
    pegs::{Plate, Scored},
    played_row::{Badges, PlayedRow, RowAction, lit},
    scrolling::Scrolling,
};
use crate::{
    prelude::*,
    state::{Entry, t},
};

/// The row being filled.
#[derive(Clone, Copy)]
pub struct OpenRow {
    pub entry: Entry,
    /// `None` while there is none to fill.
    pub index: Signal<Option<usize>>,
    /// What tapping an earlier row does.
    pub on_row: Option<RowAction>,
}

/// The classes that size a board's rows.
pub fn board_class(rules: Rules) -> String {
    let symbols = if rules.alphabet() == Alphabet::Colors { "colors" } else { "digits" };
    format!("board of-{} clues-{} {symbols}", rules.pegs(), rules.clues().key())
}

#[component]
pub fn Board(
    rules: Rules,
    #[prop(into)] rows: Signal<Vec<Row>>,
    /// Whose rows they are, if not the player's.
    #[prop(optional)]
    owner: Option<BuiltIn>,
    #[prop(optional)] open: Option<OpenRow>,
    /// Whether the rows are all there will be, as in a puzzle.
    #[prop(optional)]
    is_complete: bool,
    #[prop(optional)] pencil: Option<Pencil>,
    #[prop(optional)] badges: Option<Badges>,
    /// The parts of the rows that are being read.
    #[prop(optional, into)]
    lights: Signal<Vec<Light>>,
    /// What stands under the row being filled.
    #[prop(optional, into)]
    caption: ViewFn,
    /// How many codes each row left, if that is to be shown.
    #[prop(optional, into)]
    counts: Signal<Option<Vec<usize>>>,
    /// What stands above the rows.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let open_index = move || open?.index.get();
    let is_open = Memo::new(move |_| open_index().is_some());
    let action = Signal::derive(move || open?.on_row.filter(|it| it.is_lasting || is_open.get()));
    let taken = Memo::new(move |_| rows.read().len() + usize::from(is_open.get()));
    let limit = if is_complete { 0 } else { rules.guesses() };
    let label = owner.map_or_else(|| t!("guesses"), |name| t!("guesses-of", name = name));

    let scroller = NodeRef::<html::Div>::new();
    let scrolling = Scrolling::new(scroller, taken);

    view! {
        <div
            class=board_class(rules)
            class:complete=is_complete
            class:theirs=owner.is_some()
            class:counted=move || counts.read().is_some()
        >
            {children.map(|children| children())}
            <RowsOutOfView rows lights scrolling />
            <div
                node_ref=scroller
                class="rows"
                class:whole=move || scrolling.passed() == 0 && is_open.get() && !is_complete
                role="group"
                aria-label=label
                tabindex=move || if is_open.get() { -1 } else { 0 }
                on:scroll=move |_| scrolling.on_scroll()
            >
                <div class="played" role="list">
                    <For
                        each=move || rows.get().into_iter().enumerate()
                        key=|&row| row
                        let((index, row))
                    >
                        <PlayedRow
                            index
                            row
                            owner
                            action
                            pencil
                            badges
                            lights
                            left=move || counts.read().as_ref()?.get(index).copied()
                        />
                    </For>
                </div>
                <ShowLet some=move || open.filter(|_| is_open.get()) let(open)>
                    <EntryRow
                        entry=open.entry
                        index=Signal::derive(move || open.index.get().filter(|_| !is_complete))
                        lit=Signal::derive(move || lit(&lights.read(), rows.read().len()))
                    />
                </ShowLet>
                {caption.run()}
                <For each=move || taken.get()..limit key=|&index| index let(index)>
                    <EmptyRow index rules />
                </For>
            </div>
        </div>
    }
}

/// Copies of the lit rows that have scrolled away, so that the board need not move to show them.
#[component]
fn RowsOutOfView(
    rows: Signal<Vec<Row>>,
    lights: Signal<Vec<Light>>,
    scrolling: Scrolling,
) -> impl IntoView {
    let hidden = move || {
        let cited = rows.get().into_iter().enumerate();
        let cited =
            cited.filter_map(|(index, row)| Some((index, row, lit(&lights.read(), index)?)));
        // Each copy hides one more row.
        let hidden =
            cited.zip(scrolling.passed()..).take_while(|((index, ..), first)| index < first);
        Some(hidden.map(|(row, _)| row).collect::<Vec<_>>())
    };
    let copy = |(index, row, lit): (usize, Row, String)| {
        view! {
            <div class="row cited" data-lit=lit>
                <span class="number">{index + 1}</span>
                <span class="scored">
                    <Scored row />
                </span>
            </div>
        }
    };
    view! {
        <div class="recalled" aria-hidden="true">
            <ShowLet some=hidden let(rows)>
                {rows.into_iter().map(copy).collect_view()}
            </ShowLet>
        </div>
    }
}

#[component]
pub fn EmptyRow(index: usize, rules: Rules) -> impl IntoView {
    let holes = (0..rules.pegs()).map(|_| view! { <span class="hole"></span> });
    view! {
        <div class="row empty" aria-hidden="true">
            <span class="number">{index + 1}</span>
            <span class="pegs">{holes.collect_view()}</span>
            <Plate marks=vec![Mark::Absent; rules.pegs()] />
        </div>
    }
}

//! The board: the rows played, the row being filled, and the rows to come.

use leptos::html;
use mastermind::{
    coach::beat::Light,
    rules::{Alphabet, Mark, Row, Rules},
    solver::BuiltIn,
};

use super::{
    entry_row::EntryRow,
    pegs::{Plate, Scored},
    scrolling::{Scrolling, use_scrolling},
};
use crate::{
    prelude::*,
    state::{Entry, t, text},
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

#[derive(Clone, Copy)]
pub struct RowAction {
    /// Its name, from the row's number.
    pub label: fn(usize) -> String,
    /// Whether it can be done when there is no row to fill.
    pub is_lasting: bool,
    /// Takes the row's index.
    pub act: Callback<usize>,
}

/// Draws a row, given after its index, in a screen's own way.
pub type DrawRow = Callback<(usize, Row), AnyView>;

/// The classes that size a board's rows.
pub fn board_class(rules: Rules) -> String {
    let symbols = if rules.alphabet() == Alphabet::Digits { "digits" } else { "colors" };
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
    #[prop(optional_no_strip)] draw_row: Option<DrawRow>,
    /// The indexes of the rows to highlight.
    #[prop(optional, into)]
    cited: Signal<Vec<usize>>,
    /// The parts of those rows that are being read.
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
    let taken = move || rows.read().len() + usize::from(is_open.get());
    let limit = if is_complete { 0 } else { rules.guesses() };
    let label = owner.map_or_else(|| t!("guesses"), |name| t!("guesses-of", name = name));

    let scroller = NodeRef::<html::Div>::new();
    let Scrolling { is_crowded, shows_all } = use_scrolling(scroller, Signal::derive(taken), cited);

    view! {
        <div
            class=board_class(rules)
            class:complete=is_complete
            class:theirs=owner.is_some()
            class:counted=move || counts.read().is_some()
        >
            {children.map(|children| children())}
            <div
                node_ref=scroller
                class="rows"
                class:crowded=is_crowded
                class:whole=move || shows_all.get() && is_open.get() && !is_complete
                role="group"
                aria-label=label
                tabindex=move || if is_open.get() { -1 } else { 0 }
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
                            draw_row
                            light=move || lights.read().iter().find(|it| it.row == index).cloned()
                            is_cited=move || cited.read().contains(&index)
                            left=move || counts.read().as_ref()?.get(index).copied()
                        />
                    </For>
                </div>
                <ShowLet some=move || open.filter(|_| is_open.get()) let(open)>
                    <EntryRow
                        entry=open.entry
                        index=Signal::derive(move || open.index.get().filter(|_| !is_complete))
                    />
                </ShowLet>
                {caption.run()}
                <For each=move || taken()..limit key=|&index| index let(index)>
                    <EmptyRow index rules />
                </For>
            </div>
        </div>
    }
}

#[component]
fn PlayedRow(
    index: usize,
    row: Row,
    owner: Option<BuiltIn>,
    action: Signal<Option<RowAction>>,
    draw_row: Option<DrawRow>,
    #[prop(into)] is_cited: Signal<bool>,
    #[prop(into)] light: Signal<Option<Light>>,
    #[prop(into)] left: Signal<Option<usize>>,
) -> impl IntoView {
    let number = index + 1;
    let lit = move || {
        let Light { places, is_blacks_only, .. } = light.get()?;
        let markers = if is_blacks_only { "black" } else { "all" };
        Some(places.iter().fold(markers.to_owned(), |lit, place| format!("{lit} {}", place + 1)))
    };
    let spoken = text().numbered_row(owner, number, row);
    let as_button = move |action: RowAction| {
        view! {
            <button
                class="scored"
                data-repeatable
                aria-label=(action.label)(number)
                on:click=move |_| action.act.run(index)
            >
                <Scored row />
            </button>
        }
    };
    let plain = move || match draw_row {
        Some(draw) => draw.run((index, row)),
        None => view! {
            <span class="scored">
                <Scored row />
            </span>
        }
        .into_any(),
    };
    view! {
        <div
            class="row"
            class:cited=is_cited
            data-lit=lit
            class:won=row.clue().is_win()
            role="listitem"
        >
            <span class="spoken">{spoken}</span>
            <span class="number" aria-hidden="true">
                {number}
            </span>
            <ShowLet some=action fallback=plain children=as_button />
            <ShowLet some=left let(left)>
                <span class="left" role="img" aria-label=t!("codes-left-label", count = left)>
                    {t!("number", number = left)}
                </span>
            </ShowLet>
        </div>
    }
}

#[component]
fn EmptyRow(index: usize, rules: Rules) -> impl IntoView {
    let holes = (0..rules.pegs()).map(|_| view! { <span class="hole"></span> });
    view! {
        <div class="row empty" aria-hidden="true">
            <span class="number">{index + 1}</span>
            <span class="pegs">{holes.collect_view()}</span>
            <Plate marks=vec![Mark::Absent; rules.pegs()] />
        </div>
    }
}

//! A row whose pegs can be crossed out or circled.

use mastermind::{
    round::{notes::Note, peg_marks::PegMarks},
    rules::{ClueKind, Row, Symbol},
};

use super::pegs::{Peg, Plate};
use crate::{
    prelude::*,
    state::{Messages, t},
};

#[derive(Clone, Copy)]
pub struct Marking {
    pub marks: Memo<PegMarks>,
    /// Takes the indexes of the row and the place.
    pub on_peg: Callback<(usize, usize)>,
}

#[component]
pub fn MarkedRow(index: usize, row: Row, marking: Marking) -> impl IntoView {
    let (messages, clue) = (expect_context::<Messages>(), row.clue());
    let is_by_place = clue.kind() == ClueKind::Places;
    let peg = |(place, symbol): (usize, Symbol)| {
        let pencil = move || match marking.marks.read().get(index, place) {
            Note::Blank => "plain",
            Note::RuledOut => "crossed",
            Note::Certain => "circled",
        };
        let label = move || {
            t!("peg-mark", row = index + 1, place = place + 1, symbol = symbol, mark = pencil())
        };
        let press = move |_| {
            marking.on_peg.run((index, place));
            messages.announce(label());
        };
        view! {
            <button class="markable" data-pencil=pencil aria-label=label on:click=press>
                <Peg symbol mark=is_by_place.then(|| clue.marks()[place]) />
            </button>
        }
    };
    view! {
        <span class="scored" data-repeatable>
            <span class="pegs">{row.guess().symbols().enumerate().map(peg).collect_view()}</span>
            {(!is_by_place).then(|| view! { <Plate marks=clue.marks() /> })}
        </span>
    }
}

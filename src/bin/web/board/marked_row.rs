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

/// The player's marks on the pegs of a board's rows.
#[derive(Clone, Copy)]
pub struct Pencil {
    pub marks: Memo<PegMarks>,
    /// Whether a tap on a peg marks it.
    pub is_in_hand: Signal<bool>,
    /// Takes the indexes of the row and the place.
    pub on_mark: Callback<(usize, usize)>,
}

/// A guess with its clue and its marks. Where it `takes_taps`, each peg is a button.
#[component]
pub fn MarkedRow(index: usize, row: Row, pencil: Pencil, takes_taps: bool) -> impl IntoView {
    let (messages, clue) = (expect_context::<Messages>(), row.clue());
    let is_by_place = clue.kind() == ClueKind::Places;
    let peg = |(place, symbol): (usize, Symbol)| {
        let mark = move || match pencil.marks.read().get(index, place) {
            Note::Blank => "plain",
            Note::RuledOut => "crossed",
            Note::Certain => "circled",
        };
        let label = move || {
            t!("peg-mark", row = index + 1, place = place + 1, symbol = symbol, mark = mark())
        };
        let press = move |_| {
            pencil.on_mark.run((index, place));
            messages.announce(label());
        };
        let peg = view! { <Peg symbol mark=is_by_place.then(|| clue.marks()[place]) /> };
        match takes_taps {
            true => view! {
                <button class="markable" data-pencil=mark aria-label=label on:click=press>
                    {peg}
                </button>
            }
            .into_any(),
            false => view! { <span class="markable" data-pencil=mark>{peg}</span> }.into_any(),
        }
    };
    view! {
        <span class="pegs">{row.guess().symbols().enumerate().map(peg).collect_view()}</span>
        {(!is_by_place).then(|| view! { <Plate marks=clue.marks() /> })}
    }
}

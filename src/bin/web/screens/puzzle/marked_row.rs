//! A row whose pegs can be crossed out or circled.

use mastermind::{
    game::Attempt,
    round::notes::Note,
    rules::{ClueKind, Row, Symbol},
};

use crate::{
    board::{Peg, Plate},
    browser::clock::now,
    prelude::*,
    state::{Messages, Saved, t},
};

#[component]
pub fn MarkedRow(index: usize, row: Row, game: Saved<Attempt>) -> impl IntoView {
    let (messages, clue) = (expect_context::<Messages>(), row.clue());
    let is_by_place = clue.kind() == ClueKind::Places;
    let peg = |(place, symbol): (usize, Symbol)| {
        let pencil = move || match game.read().marks.get(index, place) {
            Note::Blank => "plain",
            Note::RuledOut => "crossed",
            Note::Certain => "circled",
        };
        let label = move || {
            t!("peg-mark", row = index + 1, place = place + 1, symbol = symbol, mark = pencil())
        };
        let press = move |_| {
            game.update(|it| it.mark(index, place, now()));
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

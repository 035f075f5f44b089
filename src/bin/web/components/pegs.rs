//! Pegs and markers. They are pictures: whoever shows them also puts them in words.

use leptos::prelude::*;
use mastermind::internal::{Alphabet, ClueKind, Code, Mark, Row, Symbol};

use crate::views::each;

pub fn peg(symbol: Symbol, mark: Option<Mark>) -> AnyView {
    let paint = match symbol.alphabet() {
        Alphabet::Colors => format!("color {symbol}"),
        Alphabet::Digits => "digit".to_owned(),
    };
    view! {
        <span
            class=format!("peg {paint} {}", mark.map_or("", Mark::name))
            data-symbol=symbol.index().to_string()
            aria-hidden="true"
        >
            {symbol.letter().to_ascii_uppercase().to_string()}
        </span>
    }
    .into_any()
}

pub fn pegs(code: Code) -> AnyView {
    view! { <span class="pegs">{each(code.symbols(), |symbol| peg(symbol, None))}</span> }
        .into_any()
}

/// The plate of markers beside a row.
pub fn plate(marks: &[Mark]) -> AnyView {
    view! {
        <span class=format!(
            "plate of-{}",
            marks.len(),
        )>
            {each(marks, |mark| view! { <span class=format!("marker {}", mark.name())></span> })}
        </span>
    }
    .into_any()
}

/// A guess with its clue: on a plate, or under `places` on the pegs themselves.
pub fn scored(row: Row) -> AnyView {
    let marks = row.clue.marks();
    match row.clue.kind() {
        ClueKind::Counts => vec![pegs(row.guess), plate(marks)].into_any(),
        ClueKind::Places => {
            let marked = row.guess.symbols().zip(marks);
            view! { <span class="pegs">{each(marked, |(symbol, &mark)| peg(symbol, Some(mark)))}</span> }
                .into_any()
        }
    }
}

//! The board: the rows played, the row being filled, and the rows to come.

use leptos::prelude::*;
use mastermind::internal::{Code, Edit, Mark, Row, Rules};

use super::{Entry, EntryRow, pegs, plate, scored};
use crate::{
    browser,
    views::{each, effect, keyed, memo, when},
};

#[component]
pub fn Board(
    rules: Rules,
    rows: Memo<Vec<Row>>,
    /// The row being filled, and whether it is still wanted.
    #[prop(optional)]
    entry: Option<(Entry, Memo<bool>)>,
    /// What stands above the rows.
    children: Children,
) -> impl IntoView {
    let is_open = move || entry.is_some_and(|(_, is_open)| is_open.get());
    let next = memo(move || rows.read().len() + 1);
    effect(move || {
        next.track();
        browser::reveal(".row.current");
    });

    let played = move |index: usize| {
        keyed(
            move || rows.read().get(index).copied().map(|row| (row, is_open())),
            move |row| {
                let (row, is_open) = row?;
                let entry = entry.filter(|_| is_open).map(|(entry, _)| entry);
                Some(played_row(index, row, entry))
            },
        )
    };
    let to_come = move |number: usize| {
        let is_taken = move || number < next.get() + usize::from(is_open());
        view! {
            <div class="row empty" aria-hidden="true" hidden=is_taken>
                <span class="number">{number.to_string()}</span>
                <span class="pegs">{each(0..rules.pegs(), |_| view! { <span class="hole"></span> })}</span>
                {plate(&vec![Mark::Absent; rules.pegs()])}
            </div>
        }
    };
    let class =
        format!("board of-{} {} {}s", rules.pegs(), rules.clues().key(), rules.alphabet().noun());
    view! {
        <div class=class>
            {children()}
            <div class="rows" role="group" aria-label="Guesses" tabindex=move || if is_open() { "-1" } else { "0" }>
                <div class="played" role="list">{each(0..rules.guesses(), played)}</div>
                {when(is_open, move || {
                    entry.map(|(entry, _)| view! { <EntryRow entry number=Some(next) /> }.into_any())
                })}
                {each(1..=rules.guesses(), to_come)}
            </div>
        </div>
    }
}

fn played_row(index: usize, row: Row, entry: Option<Entry>) -> AnyView {
    let number = index + 1;
    let picture = match entry {
        Some(entry) => view! {
            <button
                class="scored"
                aria-label=format!("Copy row {number}")
                on:click=move |_| entry.edit(Edit::Copy(row.guess))
            >
                {scored(row)}
            </button>
        }
        .into_any(),
        None => view! { <span class="scored">{scored(row)}</span> }.into_any(),
    };
    view! {
        <div class=if row.clue.is_win() { "row won" } else { "row" } role="listitem">
            <span class="spoken">{format!("Guess {number}: {}", row.spoken())}</span>
            <span class="number" aria-hidden="true">{number.to_string()}</span>
            {picture}
        </div>
    }
    .into_any()
}

/// The secret, or the shields that hide it. A hidden secret is nowhere in the page.
#[component]
pub fn SecretRow(rules: Rules, secret: Memo<Option<Code>>, children: Children) -> impl IntoView {
    let show = move |secret: Option<Code>| match secret {
        Some(secret) => vec![
            view! { <span class="spoken">{format!("Secret: {}", secret.spoken())}</span> }
                .into_any(),
            pegs(secret),
        ]
        .into_any(),
        None => view! {
            <span class="pegs" role="img" aria-label="The secret is hidden">
                {each(0..rules.pegs(), |_| view! { <span class="shield">"?"</span> })}
            </span>
        }
        .into_any(),
    };
    view! {
        <div class="row secret">
            {keyed(move || secret.get(), show)}
            <span class="tally">{children()}</span>
        </div>
    }
}

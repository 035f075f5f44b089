//! The board: the rows played, the row being filled, and the rows to come.

use leptos::prelude::*;
use mastermind::internal::{Code, MAX_GUESSES, Mark, Row, Rules, count, grouped};

use super::{Entry, EntryRow, pegs, plate, scored};
use crate::{
    browser,
    views::{each, effect, keyed, live, memo, when},
};

/// The classes that size a board's rows.
pub fn board_class(rules: Rules) -> String {
    format!("board of-{} {} {}s", rules.pegs(), rules.clues().key(), rules.alphabet().noun())
}

#[component]
pub fn Board(
    rules: Rules,
    rows: Memo<Vec<Row>>,
    /// Whose rows they are, if not the player's.
    #[prop(optional)]
    owner: Option<String>,
    /// The row being filled, and its number, which is 0 when it is not wanted.
    #[prop(optional)]
    entry: Option<(Entry, Memo<usize>)>,
    /// What tapping a row does while one is being filled, as a verb and an action on its index.
    #[prop(optional)]
    on_row: Option<(&'static str, Callback<usize>)>,
    /// The indexes of the rows to highlight.
    #[prop(optional)]
    cited: Option<RwSignal<Vec<usize>>>,
    /// How many codes each row left, for as many rows as that is to be shown.
    #[prop(optional)]
    counts: Option<Memo<Vec<usize>>>,
    /// What stands above the rows.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let is_open = move || entry.is_some_and(|(_, number)| number.get() > 0);
    let taken = memo(move || rows.read().len() + usize::from(is_open()));
    let is_own = owner.is_none();
    effect(move || {
        rows.track();
        browser::reveal(if is_own { ".row.current" } else { ".theirs .played > :last-child" });
    });

    let noun = owner.map_or("Guess".to_owned(), |owner| format!("{owner}'s guess"));
    let played = |index: usize| {
        let label = format!("{noun} {}", index + 1);
        let row = move || rows.read().get(index).copied().map(|row| (row, is_open()));
        keyed(row, move |row| {
            let (row, is_open) = row?;
            let class = move || match cited.is_some_and(|cited| cited.read().contains(&index)) {
                true => "row cited",
                false if row.clue.is_win() => "row won",
                false => "row",
            };
            let left = move || counts?.read().get(index).map(|&left| codes_left(left));
            let view = view! {
                <div class=class role="listitem">
                    <span class="spoken">{format!("{label}: {}", row.spoken())}</span>
                    <span class="number" aria-hidden="true">
                        {(index + 1).to_string()}
                    </span>
                    {picture(index, row, on_row.filter(|_| is_open))}
                    {live(left)}
                </div>
            };
            Some(view.into_any())
        })
    };
    let to_come = move |number: usize| {
        view! {
            <div
                class=move || if number <= taken.get() { "row taken" } else { "row empty" }
                aria-hidden="true"
            >
                <span class="number">{number.to_string()}</span>
                <span class="pegs">
                    {each(0..rules.pegs(), |_| view! { <span class="hole"></span> })}
                </span>
                {plate(&vec![Mark::Absent; rules.pegs()])}
            </div>
        }
    };
    view! {
        <div class=format!(
            "{} {}",
            board_class(rules),
            if is_own { "" } else { "theirs" },
        )>
            {children.map(|children| children())}
            <div
                class="rows"
                role="group"
                aria-label=format!("{noun}es")
                tabindex=move || if is_open() { "-1" } else { "0" }
            >
                <div class="played" role="list">
                    {each(0..MAX_GUESSES, played)}
                </div>
                {when(
                    is_open,
                    move || {
                        entry.map(|(entry, number)| view! { <EntryRow entry number /> }.into_any())
                    },
                )}
                {each(1..=rules.guesses(), to_come)}
            </div>
        </div>
    }
}

fn picture(index: usize, row: Row, on_row: Option<(&'static str, Callback<usize>)>) -> AnyView {
    match on_row {
        Some((verb, act)) => view! {
            <button
                class="scored"
                aria-label=format!("{verb} row {}", index + 1)
                on:click=move |_| act.run(index)
            >
                {scored(row)}
            </button>
        }
        .into_any(),
        None => view! { <span class="scored">{scored(row)}</span> }.into_any(),
    }
}

fn codes_left(left: usize) -> AnyView {
    view! {
        <span class="left" role="img" aria-label=format!("{} left", count(left, "code"))>
            {grouped(left)}
        </span>
    }
    .into_any()
}

/// A secret, or the shields that hide it. A hidden secret is nowhere in the page.
#[component]
pub fn SecretRow(
    rules: Rules,
    name: &'static str,
    secret: Memo<Option<Code>>,
    children: Children,
) -> impl IntoView {
    let show = move || match secret.get() {
        Some(secret) => vec![
            view! { <span class="spoken">{format!("{name}: {}", secret.spoken())}</span> }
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
    view! { <div class="row secret">{live(show)} <span class="tally">{children()}</span></div> }
}

//! What the review of a duel has of the other side.

use mastermind::{
    game::{Decider, Rung},
    rules::Row,
    solver::BuiltIn,
};

use crate::{
    board::{Face, Scored},
    prelude::*,
    state::text,
    ui::Card,
};

#[component]
pub fn DeciderCard(decider: Decider, name: BuiltIn) -> impl IntoView {
    let [title, how] = text().decider(decider, name);
    view! {
        <Card title>
            <p>{how}</p>
        </Card>
    }
}

/// The other side's guess in the round with this index.
#[component]
pub fn RivalsRow(name: BuiltIn, index: usize, row: Row) -> impl IntoView {
    view! {
        <div
            class="turn reply"
            role="img"
            aria-label=text().numbered_row(Some(name), index + 1, row)
        >
            <Face who=Rung::Rival(name) />
            <div class="scored">
                <Scored row />
            </div>
            <p class="muted">{text().say(&name)}</p>
        </div>
    }
}

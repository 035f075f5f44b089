//! What there is to beat against a devious codemaker. It is fetched when it is first needed.

use mastermind::{game::Rung, protocol::DeviousPar};

use crate::{
    board::Says,
    prelude::*,
    state::{Consultation, Table, t, text},
    ui::{Later, Loaded, loaded},
};

#[component]
pub fn ParLine(table: Table) -> impl IntoView {
    view! {
        <div class="mind">
            <Later load=move || par_line(table) />
        </div>
    }
}

#[cfg_attr(feature = "split", wasm_split_helpers::wasm_split(coach, fallible))]
fn par_line(table: Table) -> Loaded {
    loaded(move || {
        let Table { game, rows, .. } = table;
        let hard = game.read_untracked().transcript().difficulty.hard;
        let par = Consultation::new(move || Some(DeviousPar { rules: table.entry.rules, hard }));
        let words = move || match par.answer() {
            Some(par) if game.read().is_won() && rows.read().len() <= par.guesses => {
                text().paragraph([text().say(&par), t!("par-made")])
            }
            Some(par) => text().say(&par),
            None => text().description(Rung::Devious),
        };
        view! { <Says who=Rung::Devious words /> }
    })
}

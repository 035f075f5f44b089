use leptos::prelude::*;
use mastermind::{
    Rules,
    coach::{Turn, Verdict},
};

use crate::{
    board::{Pegs, Scored},
    state::{t, text},
};

/// One guess, and what it was worth. Its children are what can be done about it.
#[component]
pub fn RatedTurn(rules: Rules, index: usize, turn: Turn, children: Children) -> impl IntoView {
    let (row, verdict, best) = (turn.row(), turn.verdict(), turn.advised_guess());
    view! {
        <div class="turn" role="group" aria-label=t!("turn-label", number = index + 1)>
            <div class="scored" role="img" aria-label=text().say(&row)>
                <Scored row />
            </div>
            <div class="rating">
                <p class=format!("grade {}", verdict.key())>{text().grade(&turn)}</p>
                <p class="muted">{t!("turn-left", before = turn.before(), after = turn.after())}</p>
            </div>
            <p class="remark">{text().remark(rules, &turn)}</p>
            <Show when=move || verdict != Verdict::Best>
                <div class="best-guess" role="img" aria-label=t!("turn-best-label", guess = best)>
                    <span>{t!("turn-best")}</span>
                    <Pegs code=best />
                </div>
            </Show>
            {children()}
        </div>
    }
}

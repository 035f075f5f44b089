//! The computer's side of a duel.

use leptos::prelude::*;
use mastermind::internal::{Answer, Game, Round, Shown, Strategy};

use super::checker::report;
use crate::{
    app::use_app,
    components::{Board, SecretRow, muted},
    consult::consult,
    slot::Slot,
    views::{effect, keyed, memo, when},
};

#[component]
pub fn RivalBoard(game: Slot<Game>, strategy: Strategy) -> impl IntoView {
    let rules = game.peek().rules();
    let rows =
        memo(move || game.read().rival().map(|rival| rival.rows().to_vec()).unwrap_or_default());
    let secret = memo(move || game.read().rival()?.round.as_ref().map(Round::secret));
    view! {
        <Board rules rows owner=strategy.title()>
            <SecretRow rules name="Your code" secret>
                {strategy.title()}
            </SecretRow>
        </Board>
    }
}

/// Makes the rival's moves, and shows its reasoning.
#[component]
pub fn RivalMind(game: Slot<Game>, strategy: Strategy) -> impl IntoView {
    let app = use_app();
    // The rival's guess does not depend on the player's, so it is worked out during their turn.
    let thought = consult(move || game.read().rivals_question());
    let is_due = memo(move || game.read().is_rivals_turn());
    let remark = RwSignal::new(String::new());
    effect(move || {
        let (true, Some(Answer::Move { chosen, is_probe })) =
            (is_due.get(), thought.answers().pop())
        else {
            return;
        };
        let Some(asked) = game.peek().rivals_question() else { return };
        let Some(row) = game.update(|game| game.play_rival(&asked, chosen.guess)) else { return };
        let name = strategy.title();
        remark.set(match (is_probe, strategy) {
            (true, Strategy::Novice) => {
                format!("{name} has forgotten a row: that guess could not be right.")
            }
            (true, _) => format!(
                "{name} is probing: that guess could not be right, \
                 but it splits the codes left well."
            ),
            (false, _) if chosen.is_proven => format!("{name}'s last guess is proven optimal."),
            (false, _) => String::new(),
        });
        let (before, number) = (app.status.get_untracked(), asked.rows.len() + 1);
        let probing = if is_probe { remark.get_untracked() } else { String::new() };
        report(app, game, format!("{before} {name}'s guess {number}: {} {probing}", row.spoken()));
    });
    let reasoning = move || {
        let game = game.read();
        let clauses =
            Shown::new(game.rules(), game.rival().map_or(&[], |rival| rival.rows())).reasoning();
        match remark.get() {
            _ if strategy == Strategy::Tracker && !clauses.is_empty() => {
                format!("Tracker {}.", clauses.join("; "))
            }
            remark if remark.is_empty() => strategy.description().to_owned(),
            remark => remark,
        }
    };
    view! {
        <div class="mind">{keyed(reasoning, muted)}</div>
        {when(move || is_due.get(), move || thought.wait_view("The computer is thinking"))}
    }
}

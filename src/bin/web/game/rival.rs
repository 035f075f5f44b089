//! The computer's side of a duel.

use leptos::prelude::*;
use mastermind::{
    Round,
    game::{Game, Rival},
    round::symbol_marks::SymbolMarks,
    solver::BuiltIn,
};

use super::guessing::announce_any_end;
use crate::{
    board::{Board, SecretRow},
    state::{Consultation, Messages, Saved, t, text},
    ui::Wait,
};

#[component]
pub fn RivalBoard(game: Saved<Game>, strategy: BuiltIn) -> impl IntoView {
    let rules = game.read_untracked().rules();
    let rows = Memo::new(move |_| game.read().rival().map_or(&[][..], Rival::rows).to_vec());
    let secret = Memo::new(move |_| game.read().rival()?.round.as_ref().map(Round::secret));
    view! {
        <Board rules rows owner=strategy>
            <SecretRow rules secret spoken=|code| t!("your-code-spoken", code = code)>
                {text().say(&strategy)}
            </SecretRow>
        </Board>
    }
}

/// Makes the rival's moves, and shows its reasoning.
#[component]
pub fn RivalMind(
    game: Saved<Game>,
    strategy: BuiltIn,
    on_cancel: Signal<Option<Callback<()>>>,
) -> impl IntoView {
    let messages = expect_context::<Messages>();
    // The rival's guess does not depend on the player's, so it is worked out during their turn.
    let thought = Consultation::new(move || game.read().rival_turn());
    let is_due = Memo::new(move |_| game.read().is_rivals_turn());
    let last_move = RwSignal::new(None);
    Effect::new(move |_| {
        let chosen = thought.answer().flatten().filter(|_| is_due.get())?;
        let asked = game.read_untracked().rival_turn()?;
        let row = game.update(|game| game.play_rival(&asked, chosen.guess))?;
        last_move.set(Some(chosen));
        let number = asked.transcript.rows.len() + 1;
        messages.announce_more(text().numbered_row(Some(strategy), number, row));
        if let Some(excuse) = text().move_remark(strategy, chosen).filter(|_| chosen.is_probe) {
            messages.announce_more(excuse);
        }
        announce_any_end(messages, &game.read_untracked());
        Some(())
    });

    let memory = move || {
        let game = game.read();
        let rows = game.rival().filter(|_| strategy == BuiltIn::Tracker)?.rows();
        text().trackers_memory(&SymbolMarks::new(game.rules(), rows))
    };
    let reasoning = move || {
        let remark = memory().or_else(|| text().move_remark(strategy, last_move.get()?));
        remark.unwrap_or_else(|| text().strategy_description(strategy))
    };
    view! {
        <div class="mind">
            <p class="muted">{reasoning}</p>
        </div>
        <Show when=move || is_due.get()>
            <Wait progress=thought.progress label=t!("rival-thinking") on_cancel />
        </Show>
    }
}

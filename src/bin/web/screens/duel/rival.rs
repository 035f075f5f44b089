//! The computer's side of a duel.

use mastermind::{
    Round,
    game::{Cracking, Duel, Intent, RivalTurn},
    round::symbol_marks::SymbolMarks,
    solver::{BuiltIn, Move},
};

use crate::{
    board::{Board, SecretRow},
    game::Opponent,
    prelude::*,
    state::{Consultation, Messages, Saved, Table, t, text},
    ui::Wait,
};

pub fn use_opponent(game: Saved<Duel>, table: Table, strategy: BuiltIn) -> Opponent {
    let rules = table.entry.rules;
    let rows = Memo::new(move |_| game.read().rival().rows().to_vec());
    let secret = Memo::new(move |_| game.read().rival().round.as_ref().map(Round::secret));
    let board = move || {
        view! {
            <Board rules rows owner=strategy>
                <SecretRow rules secret spoken=|code| t!("your-code-spoken", code = code)>
                    {text().say(&strategy)}
                </SecretRow>
            </Board>
        }
    };
    let recital = move || match &rows.read()[..] {
        [] => String::new(),
        rows => text().recital(rows, Some(strategy)),
    };
    Opponent {
        board: board.into(),
        mind: (move || view! { <Mind game table strategy /> }).into(),
        recital: Signal::derive(recital),
    }
}

/// Has the worker choose the rival's moves, and shows its reasoning.
#[component]
fn Mind(game: Saved<Duel>, table: Table, strategy: BuiltIn) -> impl IntoView {
    let messages = expect_context::<Messages>();
    // The rival's guess does not depend on the player's, so it is worked out during their turn.
    let thought = Consultation::new(move || game.read().rival_turn());
    let is_due = Memo::new(move |_| game.read().is_rivals_turn());
    let last_move = RwSignal::new(None);
    let play = move |asked: RivalTurn, chosen: Move| {
        let row = game.update(|game| game.play_rival(&asked, chosen.guess))?;
        last_move.set(Some(chosen));
        let number = asked.transcript.rows.len() + 1;
        messages.announce_more(text().numbered_row(Some(strategy), number, row));
        let excuse = text().move_remark(strategy, chosen).filter(|_| chosen.is_probe)?;
        messages.announce_more(excuse);
        Some(())
    };
    thought.on_answer_and_change(is_due, move |asked, chosen| {
        if let Some(chosen) = chosen.filter(|_| is_due.get()) {
            play(asked, chosen);
        }
        table.act(Intent::CatchUp);
    });

    let memory = move || {
        let marks = SymbolMarks::new(table.entry.rules, game.read().rival().rows());
        text().trackers_memory(&marks).filter(|_| strategy == BuiltIn::Tracker)
    };
    let reasoning = Signal::derive(move || {
        let remark = memory().or_else(|| text().move_remark(strategy, last_move.get()?));
        remark.unwrap_or_else(|| text().strategy_description(strategy))
    });
    view! {
        <div class="mind">
            <p class="muted">{reasoning}</p>
        </div>
        <Show when=is_due>
            <Wait
                progress=thought.progress
                label=t!("rival-thinking")
                on_cancel=table.on_cancel()
            />
        </Show>
    }
}

//! The computer's side of a duel.

use mastermind::{
    game::{Cracking, Duel, Intent, RivalTurn, Rung},
    solver::{BuiltIn, Reply},
};

use crate::{
    board::{Board, Says, SecretRow},
    game::Opponent,
    prelude::*,
    state::{Consultation, Messages, Saved, Table, t, text},
    ui::{Button, Look, Wait},
};

pub fn use_opponent(game: Saved<Duel>, table: Table, strategy: BuiltIn) -> Opponent {
    let rules = table.entry.rules;
    let rows = Memo::new(move |_| game.read().their_rows().to_vec());
    let secret = Memo::new(move |_| game.read().own_code());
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
    let thought = Consultation::new(move || game.read().rival_turn());
    let is_due = Memo::new(move |_| game.read().is_rivals_turn());
    let mind = move |reply: &Reply| {
        text().mind(table.entry.rules, strategy, game.read().their_rows(), reply)
    };
    let play = move |asked: RivalTurn, reply: Reply| {
        let row = game.update(|game| game.play_rival(&asked, reply.guess))?;
        messages.announce_more(text().numbered_row(Some(strategy), asked.rows.len() + 1, row));
        messages.announce_more(mind(&reply)?);
        Some(())
    };
    thought.on_answer_and_change(is_due, move |asked, reply| {
        if let Some(reply) = reply.filter(|_| is_due.get()) {
            play(asked, reply);
        }
        table.act(Intent::CatchUp);
    });

    // While it thinks, its last words stand.
    let who = Rung::Rival(strategy);
    let words = Memo::new(move |last: Option<&String>| match thought.answer().flatten() {
        Some(reply) if !is_due.get() => mind(&reply).unwrap_or_else(|| text().description(who)),
        _ => last.cloned().unwrap_or_else(|| text().description(who)),
    });
    view! {
        <div class="mind">
            <Says who words>
                <Show when=move || game.read().can_take_back()>
                    <Button
                        label=t!("duel-take-back")
                        look=Look::Link
                        on_press=move || game.update(Duel::take_back)
                    />
                </Show>
            </Says>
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

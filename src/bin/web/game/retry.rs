use mastermind::{
    game::{Intent, Playable, Solo},
    protocol::RateTurns,
    rules::Row,
};

use super::{
    pieces::Verdict,
    playing::{Playing, use_table},
};
use crate::{
    browser::focus,
    coach::RatedTurn,
    prelude::*,
    state::{Consultation, Messages, lasting, t, text},
    ui::{Button, Look, Title, Wait},
};

/// Plays on from an earlier row, as practice, and rates each try.
#[component]
pub fn Retry(
    start: Solo,
    /// In a duel, each try is rated as the race stood at its turn.
    rival: Option<Vec<Row>>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    focus::take();
    let messages = expect_context::<Messages>();
    let (rules, from) = (start.rules(), start.rows().len());
    let game = lasting(|| start);
    let table = use_table(game, false);
    let start_over = move || {
        game.update(|game| *game = game.retry(from));
        table.act(Intent::CatchUp);
    };
    let last = move || game.read().rows().len().checked_sub(1).filter(|&last| last >= from);
    let rated = Consultation::new(move || {
        Some(RateTurns {
            from: last()?,
            transcript: game.read().transcript(),
            rival: rival.clone(),
        })
    });
    rated.on_answer(move |_, rated| {
        for turn in &rated.turns {
            let (label, remark) = (text().label(turn), text().remark(rules, turn));
            messages.announce_more(t!("retry-rated", grade = label, remark = remark));
        }
    });

    let last_try = Memo::new(move |_| Some((last()?, rated.answer()?.turns.pop()?)));
    let heading = move || {
        view! {
            <div class="verdict">
                <Title heading=t!("retry-title", number = from + 1) detail=t!("retry-detail") />
                <Button label=t!("retry-back") on_press=on_close />
            </div>
            <ShowLet some=last_try let((index, turn))>
                <RatedTurn rules index turn shows_figures=false>
                    <Button label=t!("retry-again") look=Look::Link on_press=start_over />
                </RatedTurn>
            </ShowLet>
            <Wait progress=rated.progress label=t!("retry-rating") />
        }
    };
    view! {
        <Playing table heading>
            <Verdict table>
                <Button label=t!("start-over") look=Look::Primary on_press=start_over />
            </Verdict>
        </Playing>
    }
}

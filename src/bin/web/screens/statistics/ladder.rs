use mastermind::game::{Game, Ladder, Record, Rung};

use super::history::History;
use crate::{
    board::Face,
    prelude::*,
    state::{t, text},
    ui::Card,
};

/// The finished contests against each opponent, if there are any.
#[component]
pub fn LadderFigures(history: History) -> impl IntoView {
    let ladder = Memo::new(move |_| {
        let games = history.games.read();
        let duels = games.iter().flatten();
        Ladder::of(duels.filter_map(|it| if let Game::Duel(duel) = it { Some(duel) } else { None }))
    });
    let line = |(who, Record { won, drawn, lost }): (Rung, Record)| {
        let beaten = (won > 0).then(|| t!("ladder-beaten"));
        view! {
            <div class="says" class:beaten=won != 0>
                <Face who />
                <p>
                    <b>{text().labels([text().say(&who)].into_iter().chain(beaten))}</b>
                    <br />
                    {t!("ladder-record", won = won, drawn = drawn, lost = lost)}
                </p>
            </div>
        }
    };
    view! {
        <Show when=move || *ladder.read() != Ladder::default()>
            <Card title=t!("ladder-title")>
                {move || ladder.get().records().map(line).collect_view()}
            </Card>
        </Show>
    }
}

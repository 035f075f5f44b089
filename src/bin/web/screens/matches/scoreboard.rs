use mastermind::game::Scoresheet;

use crate::{prelude::*, state::t};

/// The points that each codemaker has earned, turn by turn.
#[component]
pub fn Scoreboard(sheet: Scoresheet) -> impl IntoView {
    let turns = sheet.terms.rounds / 2;
    let line = |player: usize| {
        let cell = |turn: usize| {
            let points = sheet.scores.get(2 * turn + player).map(|score| {
                format!(
                    "{}{}",
                    score.points(sheet.terms.rules),
                    if score.hinted { "*" } else { "" }
                )
            });
            view! { <td>{points.unwrap_or_else(|| "·".into())}</td> }
        };
        view! {
            <tr>
                <th scope="row">
                    <bdi>{sheet.name(player).as_str().to_owned()}</bdi>
                </th>
                {(0..turns).map(cell).collect_view()}
                <td class="total">{sheet.points()[player]}</td>
            </tr>
        }
    };
    let has_hints = sheet.scores.iter().any(|score| score.hinted);
    view! {
        <div class="card">
            <table class="scoreboard">
                <thead>
                    <tr>
                        <th scope="col">{t!("match-score")}</th>
                        <th scope="col" colspan=turns>
                            {t!("match-by-code")}
                        </th>
                        <th scope="col">{t!("match-total")}</th>
                    </tr>
                </thead>
                <tbody>{[0, 1].map(line)}</tbody>
            </table>
            <p class="muted">{has_hints.then(|| t!("match-hints-note"))}</p>
        </div>
    }
}

use mastermind::game::Score;

use crate::{
    prelude::*,
    state::{t, text},
};

/// The player's result beside a friend's.
#[component]
pub fn Scores(
    /// `None` if the player set the code.
    own: Option<Score>,
    theirs: Score,
) -> impl IntoView {
    let rank = own.map(|own| own.rank(theirs));
    view! {
        <div class="scores">
            <p class:ahead=rank.is_some_and(|it| it.is_lt())>
                <span class="eyebrow">{t!("score-you")}</span>
                " "
                {own.map_or_else(|| t!("challenge-you-set"), |own| text().say(&own))}
            </p>
            <p class:ahead=rank.is_some_and(|it| it.is_gt())>
                <span class="eyebrow">{t!("score-them")}</span>
                " "
                {text().say(&theirs)}
            </p>
        </div>
    }
}

/// What a friend's score asks of the player.
pub fn score_to_beat(Score { guesses, hinted }: Score) -> String {
    t!("challenge-to-beat", guesses = guesses.unwrap_or(0), hinted = hinted)
}

use mastermind::game::{Claim, Score};

use crate::{
    prelude::*,
    state::{t, text},
};

/// The player's result beside their friends'.
#[component]
pub fn Scores(
    /// `None` if the player set the code.
    own: Option<Score>,
    theirs: Vec<Claim>,
) -> impl IntoView {
    let all: Vec<_> = own.into_iter().chain(theirs.iter().map(|it| it.score)).collect();
    let leads = |score: Score| {
        all.iter().all(|&it| score.rank(it).is_le()) && all.iter().any(|&it| score.rank(it).is_lt())
    };
    let friend = |(claim, number): (&Claim, usize)| {
        let name =
            if theirs.len() == 1 { t!("score-them") } else { t!("score-friend", number = number) };
        (name, text().say(&claim.score), leads(claim.score))
    };
    let result = own.map_or_else(|| t!("challenge-you-set"), |own| text().say(&own));
    let players = [(t!("score-you"), result, own.is_some_and(leads))];
    let card = |(name, result, leads): (String, String, bool)| {
        view! {
            <p class:ahead=leads>
                <span class="eyebrow">{name}</span>
                " "
                {result}
            </p>
        }
    };
    let cards = players.into_iter().chain(theirs.iter().zip(1..).map(friend)).map(card);
    view! { <div class="scores">{cards.collect_view()}</div> }
}

/// What a friend's score asks of the player.
pub fn score_to_beat(claim: Claim) -> String {
    let Score { guesses, hinted } = claim.score;
    t!("challenge-to-beat", guesses = guesses.unwrap_or(0), hinted = hinted)
}

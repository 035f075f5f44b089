//! One screen for each address.

mod challenge;
mod daily;
mod duel;
mod play;
mod set_challenge;
mod solver;
mod statistics;

use leptos::prelude::*;
use mastermind::links::Route;

#[component]
pub fn Screen(route: Route) -> impl IntoView {
    match route {
        Route::Play => view! { <play::PlayScreen /> }.into_any(),
        Route::Daily => view! { <daily::DailyScreen /> }.into_any(),
        Route::Duel => view! { <duel::DuelScreen /> }.into_any(),
        Route::Solver => view! { <solver::SolverScreen /> }.into_any(),
        Route::Statistics => view! { <statistics::StatisticsScreen /> }.into_any(),
        Route::SetChallenge => view! { <set_challenge::SetChallengeScreen /> }.into_any(),
        Route::Challenge(token) => view! { <challenge::ChallengeScreen token /> }.into_any(),
    }
}

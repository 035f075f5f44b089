//! The screens, and the table at which their games are played.

mod challenge;
mod checker;
mod daily;
mod data;
mod duel;
mod game_menu;
mod game_view;
mod new_game;
mod play;
mod review;
mod review_summary;
mod rival;
mod solver;
mod solver_panels;
mod statistics;
mod table;

use leptos::prelude::*;

use crate::route::Route;

pub fn screen(route: &Route) -> AnyView {
    match route {
        Route::Play => view! { <play::PlayScreen /> }.into_any(),
        Route::Daily => view! { <daily::DailyScreen /> }.into_any(),
        Route::Duel => view! { <duel::DuelScreen /> }.into_any(),
        Route::Solver => view! { <solver::SolverScreen /> }.into_any(),
        Route::Statistics => view! { <statistics::StatisticsScreen /> }.into_any(),
        Route::SetChallenge => view! { <challenge::SetChallengeScreen /> }.into_any(),
        Route::Challenge(token) => {
            view! { <challenge::ChallengeScreen token=token.clone() /> }.into_any()
        }
    }
}

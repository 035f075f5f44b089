//! One screen for each address.

mod broken_link;
mod challenge;
mod daily;
mod duel;
mod learn;
mod matches;
mod play;
mod puzzle;
mod set_challenge;
mod solver;
mod statistics;

use leptos::prelude::*;
use mastermind::links::Route;

use crate::browser::clock::now;
pub use learn::LessonDialog;

#[component]
pub fn Screen(route: Route) -> impl IntoView {
    match route {
        Route::Play => view! { <play::PlayScreen /> }.into_any(),
        Route::Daily => view! { <daily::DailyScreen day=now().day() to_beat=None /> }.into_any(),
        Route::DailyOf(day, to_beat) => view! { <daily::DailyScreen day to_beat /> }.into_any(),
        Route::Matches => view! { <matches::LobbyScreen /> }.into_any(),
        Route::Match(id) => view! { <matches::MatchScreen id /> }.into_any(),
        Route::MatchLink(token) => view! { <matches::MatchLinkScreen token /> }.into_any(),
        Route::Puzzles => view! { <puzzle::PuzzlesScreen /> }.into_any(),
        Route::PuzzleOfTheDay => view! { <puzzle::PuzzleOfTheDayScreen /> }.into_any(),
        Route::Puzzle(token) => view! { <puzzle::PuzzleLinkScreen token /> }.into_any(),
        Route::Learn => view! { <learn::CourseScreen /> }.into_any(),
        Route::Lesson(lesson) => view! { <learn::LessonScreen lesson /> }.into_any(),
        Route::Duel => view! { <duel::DuelScreen /> }.into_any(),
        Route::Solver => view! { <solver::SolverScreen /> }.into_any(),
        Route::Statistics => view! { <statistics::StatisticsScreen /> }.into_any(),
        Route::SetChallenge => view! { <set_challenge::SetChallengeScreen /> }.into_any(),
        Route::Challenge(token) => view! { <challenge::ChallengeScreen token /> }.into_any(),
    }
}

//! One screen for each address.

mod broken_link;
mod challenge;
mod daily;
mod duel;
mod friends;
mod hand_over;
mod keeping;
mod learn;
mod matches;
mod play;
mod practice;
mod puzzle;
mod set_challenge;
mod solver;
mod statistics;

use mastermind::links::Route;

use crate::{
    prelude::*,
    ui::{Arrived, Later, Menu},
};
pub use keeping::KeepingOffer;
pub use learn::LessonDialog;

#[component]
pub fn Screen(route: Route) -> impl IntoView {
    view! {
        <Later load=move || load(route.clone())>
            <Menu />
        </Later>
    }
}

/// Play comes with the page. Every other screen is in a part that is fetched when first needed.
pub async fn load(route: Route) -> Arrived {
    match route {
        Route::Play => Ok(play::PlayScreen.into()),
        Route::Daily => daily::screen(None, None).await,
        Route::DailyOf(day, claim) => daily::screen(Some(day), claim).await,
        Route::Friends => friends::screen().await,
        Route::NewMatch => matches::new_screen().await,
        Route::Match(id) => matches::match_screen(id).await,
        Route::MatchLink(token) => matches::link_screen(token).await,
        Route::Puzzles => puzzle::endless_screen().await,
        Route::PuzzleOfTheDay => puzzle::todays_screen().await,
        Route::Puzzle(token) => puzzle::link_screen(token).await,
        Route::Worksheet(token, page) => puzzle::worksheet_screen(token, page).await,
        Route::Learn => learn::course_screen().await,
        Route::Lesson(lesson) => learn::lesson_screen(lesson).await,
        Route::Practice => practice::screen().await,
        Route::Duel => duel::screen().await,
        Route::Solver => solver::screen().await,
        Route::Statistics => statistics::screen().await,
        Route::SetChallenge(rules) => set_challenge::screen(rules).await,
        Route::Challenge(token) => challenge::screen(token).await,
    }
}

//! What the coach says: hints, the fit check, and the parts of a review.

mod balance;
mod caption;
mod class_bar;
mod coach_card;
mod codes_chart;
mod fit_card;
mod fit_offer;
mod hint_card;
mod lesson_link;
mod takeaway;
mod turn;

pub use balance::BalanceFigures;
pub use caption::{Caption, outgrow_captions};
pub use class_bar::ClassBar;
pub use coach_card::{CoachCard, CoachOffer};
pub use codes_chart::CodesChart;
pub use fit_card::BothClues;
pub use lesson_link::LessonLink;
pub use takeaway::Takeaway;
pub use turn::RatedTurn;

//! What the coach says: hints, and the parts of a review.

mod balance;
mod caption;
mod class_bars;
mod coach_card;
mod codes_chart;
mod fit_card;
mod hint_card;
mod lesson_link;
mod turn;

pub use balance::BalanceFigures;
pub use caption::{Caption, outgrow_captions};
pub use class_bars::ClassBar;
pub use coach_card::CoachCard;
pub use codes_chart::CodesChart;
pub use fit_card::BothClues;
pub use lesson_link::LessonLink;
pub use turn::{KeyMoment, RatedTurn};

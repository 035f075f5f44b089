//! What the coach says: hints, the fit check, exercises, and the parts of a review.

mod balance;
mod both_sides;
mod caption;
mod class_bar;
mod coach_card;
mod codes_chart;
mod exercise_pictures;
mod fit_card;
mod fit_offer;
mod hint_card;
mod lesson_link;
mod level_meter;
mod par;
mod takeaway;
mod turn;

pub use balance::BalanceFigures;
pub use both_sides::{DeciderCard, RivalsRow};
pub use caption::{Caption, outgrow_captions};
pub use coach_card::{CoachCard, CoachOffer};
pub use codes_chart::CodesChart;
pub use exercise_pictures::{AnswerButton, EvidencePicture, GivenRows, ScoringBoard, Setting};
pub use lesson_link::LessonLink;
pub use level_meter::LevelMeter;
pub use par::ParLine;
pub use takeaway::Takeaway;
pub use turn::{NamedCode, RatedTurn};

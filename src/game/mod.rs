//! What a player has under way, and what each thing that they do makes of it.
//!
//! Each kind of game is a type of its own, built from a [`Desk`] and, unless it is a puzzle, a
//! [`Solo`]. [`Playable`] is what they all can do, and a [`Sitting`] plays any of them.

mod attempt;
mod calendar;
mod challenge;
mod claim;
mod cracking;
mod daily;
mod desk;
mod duel;
mod fit_check;
mod hints;
mod kinds;
mod match_play;
mod moment;
mod name;
mod pasted;
mod playable;
mod result;
mod score;
mod scoresheet;
mod scoring;
mod settings;
mod sitting;
mod solo;
mod statistics;
mod succession;
mod typing;
mod undo;
mod walk;
mod worksheet;

pub use attempt::Attempt;
pub use calendar::DayMark;
pub use challenge::{Challenge, ChallengeRound, Sent};
pub use claim::{Claim, Signature};
pub use cracking::{Cracking, Dodge};
pub use daily::{Daily, Turnover, daily_code};
pub use desk::{Desk, NoteChange, NoteColumn};
pub use duel::{Duel, DuelError, Rival, RivalTurn};
pub use fit_check::{Explanation, FitCheck, Objection};
pub use hints::{HintIntent, HintPage, Hinted, Hints, NextHint, Told};
pub(crate) use kinds::for_each_kind;
pub use kinds::{Game, Kind};
pub use match_play::{Match, MatchRound, Phase, Reception};
pub use moment::Moment;
pub(crate) use name::upsets_a_line;
pub use name::{LONGEST_NAME, Name, NameError};
pub use pasted::{LONGEST_PASTE, PasteError, Pasted, PastedLine};
pub use playable::{CheckError, Playable};
pub use result::{Ending, Footnote, Headline};
pub use score::Score;
pub use scoresheet::{MOST_ROUNDS, MatchId, Scoresheet, Terms};
pub use scoring::Scoring;
pub use settings::{Settings, Theme};
pub use sitting::{Aids, Intent, News, Sitting};
pub use solo::Solo;
pub use statistics::{Category, DuelRecord, PuzzleRecord, Statistics, Streaks, categories};
pub use succession::Vacancy;
pub use undo::Undone;
pub use walk::Walk;
pub(crate) use worksheet::Draft;
pub use worksheet::{EnterError, Standing, Worksheet};

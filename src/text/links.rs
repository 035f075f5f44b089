use super::{Catalog, Quoted, Say};
use crate::{
    links::{LinkProblem, Route, TokenError, UnknownScreen},
    say,
};

impl Say for Route {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::Play => say!(text, "screen-play"),
            Self::Daily | Self::DailyOf(..) => say!(text, "screen-daily"),
            Self::Puzzles | Self::PuzzleOfTheDay | Self::Puzzle(_) => say!(text, "screen-puzzles"),
            Self::Worksheet(..) => say!(text, "screen-worksheet"),
            Self::Learn | Self::Lesson(_) => say!(text, "screen-learn"),
            Self::Practice => say!(text, "screen-practice"),
            Self::Duel => say!(text, "screen-duel"),
            Self::Friends => say!(text, "screen-friends"),
            Self::NewMatch | Self::Match(_) | Self::MatchLink(_) => say!(text, "screen-match"),
            Self::Solver => say!(text, "screen-solver"),
            Self::Statistics => say!(text, "screen-statistics"),
            Self::SetChallenge(_) => say!(text, "screen-set"),
            Self::Challenge(_) => say!(text, "screen-challenge"),
        }
    }
}

impl Say for UnknownScreen {
    fn say(&self, text: &Catalog) -> String {
        say!(text, "screen-unknown", name = Quoted(&self.0))
    }
}

impl Say for LinkProblem {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::Option(error) => say!(text, "link-bad-option", error = error),
            Self::Secret { text: typed, error } => {
                say!(text, "link-bad-secret", text = Quoted(typed), error = error)
            }
        }
    }
}

impl Say for TokenError {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::Cut => say!(text, "token-cut"),
            Self::Mistyped => say!(text, "token-mistyped"),
            Self::Newer => say!(text, "token-newer"),
        }
    }
}

use std::fmt;

use chrono::NaiveDate;
use percent_encoding::percent_decode_str;

use super::{Link, Query};
use crate::{
    game::{Challenge, Claim, Exchange, MatchId, Scoresheet},
    puzzle::{Puzzle, Worksheet, course::Lesson},
    rules::Rules,
};

/// A screen. Screens live in the fragment, so that any static host serves them under any path.
/// It displays as that fragment.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Play,
    Daily,
    /// With the score of the friend who sent it.
    DailyOf(NaiveDate, Option<Claim>),
    Puzzles,
    PuzzleOfTheDay,
    /// With its token, which may be no good.
    Puzzle(String),
    /// With its token, which may be no good.
    Worksheet(String, WorksheetPage),
    Learn,
    Lesson(Lesson),
    Practice,
    Duel,
    Friends,
    /// The board on which one is begun.
    NewMatch,
    /// One that this device has.
    Match(MatchId),
    /// With its token, which may be no good.
    MatchLink(String),
    Solver,
    Statistics,
    /// With its own rules, if it is not to take the link's.
    SetChallenge(Option<Rules>),
    /// With its token, which may be no good.
    Challenge(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WorksheetPage {
    /// What a class is sent: all the puzzles, and how each has gone.
    Overview,
    /// By its index, which the worksheet may not have.
    Puzzle(usize),
    /// The teacher's, with the answers.
    Print,
}

/// The name in a fragment that names no screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownScreen(pub String);

impl Route {
    pub const TABS: [Self; 4] = [Self::Play, Self::Daily, Self::Learn, Self::Friends];

    pub fn parse(fragment: &str) -> Result<Self, UnknownScreen> {
        let decoded = percent_decode_str(fragment).decode_utf8_lossy().to_ascii_lowercase();
        // Chat apps pass on the marks and spaces that follow a link.
        let path = decoded.split_whitespace().next().unwrap_or_default();
        let path =
            path.trim_start_matches(['#', '/']).trim_end_matches(|c: char| !c.is_alphanumeric());
        let (name, token) = path.split_once('/').unwrap_or((path, ""));
        let unknown = || UnknownScreen(path.to_owned());
        Ok(match name {
            "" | "play" => Self::Play,
            "daily" if token.is_empty() => Self::Daily,
            "daily" => {
                let (day, score) = token.split_once('/').unwrap_or((token, ""));
                Self::DailyOf(read_date(day).ok_or_else(unknown)?, score.parse().ok())
            }
            "friends" => Self::Friends,
            "match" if token.is_empty() => Self::NewMatch,
            "match" => match token.strip_prefix("no").and_then(|id| id.parse().ok()) {
                Some(id) => Self::Match(MatchId(id)),
                None => Self::MatchLink(token.to_owned()),
            },
            "puzzles" => Self::Puzzles,
            "puzzle" if token == "today" => Self::PuzzleOfTheDay,
            "puzzle" => Self::Puzzle(token.to_owned()),
            "worksheet" if token.is_empty() => Self::Puzzles,
            "worksheet" => {
                let (token, page) = token.split_once('/').unwrap_or((token, ""));
                let page = match page.parse::<usize>() {
                    Ok(number @ 1..) => WorksheetPage::Puzzle(number - 1),
                    _ if page == "print" => WorksheetPage::Print,
                    _ => WorksheetPage::Overview,
                };
                Self::Worksheet(token.to_owned(), page)
            }
            "learn" if token.is_empty() => Self::Learn,
            "learn" => Self::Lesson(
                Lesson::ALL.into_iter().find(|it| it.key() == token).ok_or_else(unknown)?,
            ),
            "practice" => Self::Practice,
            "duel" => Self::Duel,
            "solver" => Self::Solver,
            "stats" => Self::Statistics,
            "set" => {
                Self::SetChallenge(Query::parse(token).rules().ok().filter(|_| !token.is_empty()))
            }
            "challenge" => Self::Challenge(token.to_owned()),
            _ => return Err(UnknownScreen(name.to_owned())),
        })
    }

    /// The screen that this one leads back to. The tabs have none.
    pub fn parent(&self) -> Option<Self> {
        match self {
            Self::Play | Self::Daily | Self::Learn | Self::Friends => None,
            Self::Duel | Self::Solver | Self::Statistics => Some(Self::Play),
            Self::DailyOf(..) => Some(Self::Daily),
            Self::Worksheet(token, WorksheetPage::Puzzle(_)) => {
                Some(Self::Worksheet(token.clone(), WorksheetPage::Overview))
            }
            Self::Lesson(_)
            | Self::Practice
            | Self::Puzzles
            | Self::PuzzleOfTheDay
            | Self::Puzzle(_)
            | Self::Worksheet(..) => Some(Self::Learn),
            Self::NewMatch
            | Self::Match(_)
            | Self::MatchLink(_)
            | Self::SetChallenge(_)
            | Self::Challenge(_) => Some(Self::Friends),
        }
    }

    /// The tab that this screen belongs to, unless it belongs to the menu.
    pub fn tab(&self) -> Option<Self> {
        match self.parent() {
            _ if *self == Self::Statistics => None,
            Some(parent) => parent.tab(),
            None => Some(self.clone()),
        }
    }
}

/// `YYYY-MM-DD`, with or without the zeros. No other form of date is an address.
fn read_date(text: &str) -> Option<NaiveDate> {
    let (year, rest) = text.split_once('-')?;
    let (month, day) = rest.split_once('-')?;
    let year = year.parse::<u16>().ok().filter(|&it| it <= 9999)?;
    NaiveDate::from_ymd_opt(year.into(), month.parse().ok()?, day.parse().ok()?)
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play => f.write_str("#/play"),
            Self::Daily => f.write_str("#/daily"),
            Self::DailyOf(day, None) => write!(f, "#/daily/{day}"),
            Self::DailyOf(day, Some(score)) => write!(f, "#/daily/{day}/{score}"),
            Self::Friends => f.write_str("#/friends"),
            Self::NewMatch => f.write_str("#/match"),
            Self::Match(id) => write!(f, "#/match/no{}", id.0),
            Self::MatchLink(token) => write!(f, "#/match/{token}"),
            Self::Puzzles => f.write_str("#/puzzles"),
            Self::PuzzleOfTheDay => f.write_str("#/puzzle/today"),
            Self::Puzzle(token) => write!(f, "#/puzzle/{token}"),
            Self::Worksheet(token, page) => match page {
                WorksheetPage::Overview => write!(f, "#/worksheet/{token}"),
                WorksheetPage::Puzzle(index) => write!(f, "#/worksheet/{token}/{}", index + 1),
                WorksheetPage::Print => write!(f, "#/worksheet/{token}/print"),
            },
            Self::Learn => f.write_str("#/learn"),
            Self::Lesson(lesson) => write!(f, "#/learn/{}", lesson.key()),
            Self::Practice => f.write_str("#/practice"),
            Self::Duel => f.write_str("#/duel"),
            Self::Solver => f.write_str("#/solver"),
            Self::Statistics => f.write_str("#/stats"),
            Self::SetChallenge(None) => f.write_str("#/set"),
            Self::SetChallenge(Some(rules)) => {
                write!(f, "#/set/{}", Link::default().with_rules(Some(*rules)).query())
            }
            Self::Challenge(token) => write!(f, "#/challenge/{token}"),
        }
    }
}

impl Challenge {
    pub fn route(self) -> Route {
        Route::Challenge(self.token())
    }

    /// `site` is the page's address.
    pub fn url(self, site: &str) -> String {
        format!("{site}{}", self.route())
    }
}

impl Exchange {
    pub fn route(&self) -> Route {
        match self {
            Self::Match(it) => Route::Match(it.id()),
            Self::Received(game) => game.challenge().route(),
            Self::Sent(it) => it.challenge.route(),
        }
    }
}

impl Puzzle {
    pub fn route(&self) -> Route {
        Route::Puzzle(self.token())
    }
}

impl Worksheet {
    pub fn route(&self, page: WorksheetPage) -> Route {
        Route::Worksheet(self.token(), page)
    }

    /// The link for a class. `site` is the page's address.
    pub fn url(&self, site: &str) -> String {
        format!("{site}{}", self.route(WorksheetPage::Overview))
    }
}

impl Scoresheet {
    /// `site` is the page's address.
    pub fn url(&self, site: &str) -> String {
        format!("{site}{}", Route::MatchLink(self.token()))
    }
}

use mastermind::internal::quoted;

/// A screen. Screens live in the fragment, so that any static host serves them under any path.
#[derive(Clone, PartialEq, Eq)]
pub enum Route {
    Play,
    Daily,
    Duel,
    Solver,
    Statistics,
    SetChallenge,
    Challenge(String),
}

impl Route {
    pub const TABS: [Self; 4] = [Self::Play, Self::Daily, Self::Duel, Self::Solver];

    /// The screen that a fragment names, or a sentence saying that it names none.
    pub fn parse(fragment: &str) -> Result<Self, String> {
        let path = fragment.trim_start_matches('#').trim_matches('/').to_ascii_lowercase();
        let (name, token) = path.split_once('/').unwrap_or((&path, ""));
        Ok(match name {
            "" | "play" => Self::Play,
            "daily" => Self::Daily,
            "duel" => Self::Duel,
            "solver" => Self::Solver,
            "stats" => Self::Statistics,
            "set" => Self::SetChallenge,
            "challenge" => Self::Challenge(token.to_owned()),
            _ => return Err(format!("There is no screen called {}.", quoted(name))),
        })
    }

    pub fn href(&self) -> String {
        match self {
            Self::Statistics => "#/stats".to_owned(),
            Self::SetChallenge => "#/set".to_owned(),
            Self::Challenge(token) => format!("#/challenge/{token}"),
            _ => format!("#/{}", self.title().to_ascii_lowercase()),
        }
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Daily => "Daily",
            Self::Duel => "Duel",
            Self::Solver => "Solver",
            Self::Statistics => "Statistics",
            Self::SetChallenge => "Set a code",
            Self::Challenge(_) => "Challenge",
        }
    }
}

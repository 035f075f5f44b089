use super::{FitCheck, Playable};
use crate::{puzzle::Size, rules::Markers};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    /// Its name in a save, the catalog and the styles.
    pub fn key(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}

/// The player's preferences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// A language's tag. Without one, the browser's languages decide.
    pub language: Option<String>,
    pub theme: Theme,
    /// Whether letter and number keys place pegs.
    pub character_keys: bool,
    /// Whether each row shows how many codes it left.
    pub show_codes_left: bool,
    pub fit_check: FitCheck,
    /// Whether the player has been offered the fit check, or has found it.
    pub knows_fit_check: bool,
    /// Whether the notes are kept filled with the plainest facts.
    pub fills_notes: bool,
    /// Whether the player is past needing clues put in words.
    pub knows_clues: bool,
    /// Whether the player wants no more word of keeping their games on the home screen.
    pub declines_home_screen: bool,
    /// How clues are drawn, named and typed.
    pub markers: Markers,
    /// Whether a peg, a clue and a win are heard.
    pub sounds: bool,
    /// Whether they are felt.
    pub vibrates: bool,
    /// The size of Play's game when Puzzles last followed it.
    pub followed_size: Size,
}

/// So many costly guesses that did not fit, in one game, show a need for the fit check.
const MISFITS_TO_OFFER: usize = 2;

impl Settings {
    /// Whether a finished game may lead to an offer of the fit check. Only its review can tell.
    pub fn may_offer_fit_check(&self, game: &dyn Playable) -> bool {
        let misfits = || game.rows().len() - game.rules().fitting_guesses(game.rows());
        !self.knows_fit_check && game.has_coach() && misfits() >= MISFITS_TO_OFFER
    }

    /// Whether to offer it, after a game with so many costly guesses that did not fit.
    pub fn offer_fit_check(&mut self, misfits: usize) -> bool {
        misfits >= MISFITS_TO_OFFER && !std::mem::replace(&mut self.knows_fit_check, true)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            character_keys: true,
            show_codes_left: false,
            fit_check: FitCheck::Off,
            knows_fit_check: false,
            fills_notes: false,
            knows_clues: false,
            declines_home_screen: false,
            markers: Markers::default(),
            sounds: false,
            vibrates: false,
            followed_size: Size::Classic,
        }
    }
}

//! The fit check: which rows the row being filled breaks, and what holds a checked row back.

use super::Playable;
use crate::{coach::Light, round::Fit, rules::PartialCode};

/// When the player wants to be shown that the row being filled breaks an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FitCheck {
    #[default]
    Off,
    OnCheck,
    Live,
}

impl FitCheck {
    pub const ALL: [Self; 3] = [Self::Off, Self::OnCheck, Self::Live];

    /// Its name in a link, a save and the catalog.
    pub fn key(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::OnCheck => "check",
            Self::Live => "live",
        }
    }
}

/// Why a checked row was not played, after the index of the row that stands against it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    Repeats(usize),
    Breaks(usize),
    /// The rules refuse it: it is a wrong answer, or the game is in hard mode.
    Forbidden(usize),
}

/// What the player is shown of one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub fit: Fit,
    /// Whether the point is that the guess was played in that row already.
    pub is_repeat: bool,
    /// Whether the guess waits for a second word.
    pub can_insist: bool,
}

/// The fit check on a game's open row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Checking {
    /// It stands for as long as these pegs do.
    objection: Option<(Objection, PartialCode)>,
    /// The index of the row on show.
    explained: Option<usize>,
}

impl Checking {
    /// What to say before the row is played. Once it has been said, there is nothing.
    pub fn doubt(&self, game: &dyn Playable, setting: FitCheck) -> Option<Objection> {
        // Where the rules refuse a guess that does not fit, there is no need to warn of one.
        let round = game.cracking()?.solo().round();
        let is_open = !round.difficulty().hard && !game.is_over() && self.standing(game).is_none();
        let guess = game.desk().editor.code().ok().filter(|_| is_open)?;
        let repeated = game.rows().iter().position(|row| row.guess == guess);
        let broken = game.rules().first_misfit(guess, game.rows());
        let broken = broken.filter(|_| setting == FitCheck::OnCheck);
        repeated.map(Objection::Repeats).or(broken.map(Objection::Breaks))
    }

    pub fn object(&mut self, game: &dyn Playable, objection: Objection) {
        let (Objection::Repeats(row) | Objection::Breaks(row) | Objection::Forbidden(row)) =
            objection;
        *self =
            Self { objection: Some((objection, game.desk().editor.pegs())), explained: Some(row) };
    }

    /// Shows a row, or none. Asking for the one on show puts it away.
    pub fn explain(&mut self, row: Option<usize>) {
        self.explained = row.filter(|_| row != self.explained);
    }

    /// Whether the row being filled could give each row its clue, if that is to be shown.
    pub fn fits(&self, game: &dyn Playable, setting: FitCheck) -> Option<Vec<bool>> {
        let (rules, pegs) = (game.rules(), game.desk().editor.pegs());
        let fits = game.rows().iter().map(|&row| Fit::is_possible(rules, pegs, row));
        self.is_shown(game, setting).then(|| fits.collect())
    }

    pub fn explanation(&self, game: &dyn Playable, setting: FitCheck) -> Option<Explanation> {
        let standing = self.standing(game);
        let index =
            self.explained.filter(|_| standing.is_some() || self.is_shown(game, setting))?;
        Some(Explanation {
            fit: Fit::new(game.rules(), game.desk().editor.pegs(), index, *game.rows().get(index)?),
            is_repeat: standing == Some(Objection::Repeats(index)),
            can_insist: matches!(standing, Some(Objection::Repeats(_) | Objection::Breaks(_))),
        })
    }

    /// Lets go of what was about other pegs, and has the game count what the check has shown.
    pub fn follow(&mut self, game: &mut dyn Playable, setting: FitCheck) {
        if self.standing(game).is_none() {
            self.objection = None;
            self.explained = self.explained.filter(|_| self.is_shown(game, setting));
        }
        let is_help =
            is_live(game, setting) || matches!(self.standing(game), Some(Objection::Breaks(_)));
        if is_help && !game.desk().hinted {
            game.desk_mut().hinted = self.fits(game, setting).is_some_and(|it| it.contains(&false));
        }
    }

    fn standing(&self, game: &dyn Playable) -> Option<Objection> {
        let (objection, pegs) = self.objection.filter(|_| !game.is_over())?;
        (game.desk().editor.pegs() == pegs).then_some(objection)
    }

    fn is_shown(&self, game: &dyn Playable, setting: FitCheck) -> bool {
        is_live(game, setting)
            || matches!(self.standing(game), Some(Objection::Breaks(_) | Objection::Forbidden(_)))
    }
}

/// In a puzzle, a live check would find the answer by trial and error.
fn is_live(game: &dyn Playable, setting: FitCheck) -> bool {
    setting == FitCheck::Live && game.cracking().is_some() && game.open_row().is_some()
}

impl Explanation {
    /// `open_row` is the index of the row being filled.
    pub fn lights(self, open_row: usize) -> Vec<Light> {
        // A repeat is seen best with every peg lit, as in a row that fits.
        let would = if self.is_repeat { self.fit.row.clue } else { self.fit.would };
        Fit { would, ..self.fit }.lights(open_row)
    }
}

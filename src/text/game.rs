use chrono::NaiveDate;

use super::{Catalog, Quoted, Say};
use crate::{
    game::{
        Category, CheckError, DuelError, EnterError, Footnote, Headline, Kind, Playable, Solo,
        Theme, Told, Undone,
    },
    rules::{MAX_GUESSES, Row, options::Preset},
    say,
    solver::BuiltIn,
};

impl Catalog {
    /// How a game ended, in a few words. Nothing while it goes on.
    pub fn headline(&self, game: &dyn Playable) -> String {
        game.headline().map(|headline| headline.say(self)).unwrap_or_default()
    }

    /// Every row so far, for those who cannot take in the board at a glance.
    pub fn recital(&self, rows: &[Row], owner: Option<BuiltIn>) -> String {
        let said = rows.iter().zip(1..).map(|(&row, number)| self.numbered_row(owner, number, row));
        if rows.is_empty() { say!(self, "recital-empty") } else { self.paragraph(said) }
    }

    /// `Guess 1: ...`, or with the name of whoever else made it.
    pub fn numbered_row(&self, owner: Option<BuiltIn>, number: usize, row: Row) -> String {
        match owner {
            Some(name) => say!(self, "guess-of-spoken", name = name, number = number, row = row),
            None => say!(self, "guess-spoken", number = number, row = row),
        }
    }

    /// A page of the hint on a game's open row.
    pub fn told(&self, game: &dyn Playable, told: &Told) -> String {
        match told {
            Told::Walk(walk) => match &walk.step {
                Some(step) => self.build_step(game.rules(), game.rows(), step),
                None => self.build_opening(game.rules(), game.rows(), walk.codes),
            },
            Told::Beat { beat, warns, .. } => {
                let warning = warns.then(|| say!(self, "hint-wrong-note"));
                self.paragraph(warning.into_iter().chain([self.beat(
                    game.rules(),
                    game.rows(),
                    beat,
                )]))
            }
            Told::CodesLeft(remaining) => remaining.say(self),
            Told::BestGuess(best) => {
                say!(self, "hint-in-your-row", guess = best.guess, reason = best.reason)
            }
        }
    }

    /// What else there is to say of a finished game.
    pub fn footnotes(&self, game: &dyn Playable) -> String {
        self.paragraph(game.footnotes().iter().map(|footnote| footnote.say(self)))
    }
}

impl Say for Headline {
    fn say(&self, text: &Catalog) -> String {
        match *self {
            Self::Won { guesses } => say!(text, "headline-won", guesses = guesses),
            Self::BothCracked { guesses } => say!(text, "headline-both-cracked", guesses = guesses),
            Self::NeitherCracked => say!(text, "headline-neither-cracked"),
            Self::Beaten { by, guesses } => {
                say!(text, "headline-beaten", name = by, guesses = guesses)
            }
            Self::OutOfGuesses => say!(text, "headline-out-of-guesses"),
            Self::GaveUp => say!(text, "headline-gave-up"),
            Self::Solved => say!(text, "headline-solved"),
        }
    }
}

impl Say for Footnote {
    fn say(&self, text: &Catalog) -> String {
        match *self {
            Self::BeatChallenger { theirs } => match theirs.guesses {
                Some(theirs) => say!(text, "footnote-beat", theirs = theirs),
                None => say!(text, "footnote-they-failed"),
            },
            Self::Late => say!(text, "footnote-late"),
            Self::TiedChallenger => say!(text, "footnote-tied"),
            Self::LostToChallenger { theirs } => {
                say!(text, "footnote-they-took", theirs = theirs.guesses.unwrap_or(0))
            }
            Self::SecretUnfixed => say!(text, "footnote-unfixed"),
            Self::Hinted => say!(text, "footnote-hinted"),
            Self::Practice => say!(text, "footnote-practice"),
        }
    }
}

impl Say for Category {
    fn say(&self, text: &Catalog) -> String {
        let name = match Preset::of(self.rules) {
            Some(_) => text.rules_title(self.rules),
            None => text.rules_summary(self.rules),
        };
        let mode = (self.kind != Solo::KEY).then(|| say!(text, "mode-name", mode = self.kind));
        text.with_difficulty(text.labels([name].into_iter().chain(mode)), self.difficulty)
    }
}

impl Say for Theme {
    fn say(&self, text: &Catalog) -> String {
        say!(text, "theme-name", theme = self.key())
    }
}

impl Say for Undone {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::Row => say!(text, "undone-row"),
            Self::Notes => say!(text, "undone-note"),
            Self::Marks => say!(text, "undone-mark"),
            Self::Nothing => say!(text, "undone-nothing"),
        }
    }
}

impl Say for NaiveDate {
    fn say(&self, text: &Catalog) -> String {
        (text.write_date)(text.language(), *self)
    }
}

impl Say for CheckError {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::Row(error) => error.say(text),
            Self::Guess(error) => error.say(text),
            Self::RivalsTurn => say!(text, "check-rivals-turn"),
            Self::WrongAnswer(broken) => say!(text, "check-wrong-answer", row = broken.index + 1),
        }
    }
}

impl Say for DuelError {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::TooLarge(error) => error.say(text),
            Self::Row(error) => error.say(text),
        }
    }
}

impl Say for EnterError {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::Row(error) => error.say(text),
            Self::NoClue => say!(text, "pad-no-clue"),
            Self::Clue(error) => error.say(text),
            Self::PegsOrClue(typed) => say!(text, "pad-pegs-or-clue", text = Quoted(typed)),
            Self::NoRoom => say!(text, "pad-no-room", rows = MAX_GUESSES),
        }
    }
}

use super::{Catalog, Say};
use crate::{
    links::PuzzleLinkError,
    puzzle::{Flaw, Grade, MOST_ROWS, OrderError, Puzzle, Size},
    rules::Rules,
    say,
};

impl Catalog {
    /// `Classic`, `Lock`, or else the rules in full.
    pub fn puzzle_size(&self, rules: Rules) -> String {
        Size::of(rules).map_or_else(|| self.rules_outline(rules), |size| size.say(self))
    }

    /// `site` is the page's address.
    pub fn shared_puzzle(&self, puzzle: &Puzzle, site: &str) -> String {
        let dare = say!(self, "share-puzzle", grade = puzzle.grade().key());
        format!("{dare}\n{site}{}", puzzle.route())
    }
}

impl Say for Grade {
    fn say(&self, text: &Catalog) -> String {
        say!(text, "grade-name", grade = self.key())
    }
}

impl Say for Size {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::Classic => text.rules_title(Rules::CLASSIC),
            Self::Super => text.rules_title(Rules::SUPER),
            Self::Lock => say!(text, "size-lock"),
        }
    }
}

impl Say for OrderError {
    fn say(&self, text: &Catalog) -> String {
        match *self {
            Self::TooLarge(error) => error.say(text),
            Self::NoMediumByPlaces => say!(text, "puzzle-no-medium"),
            Self::NotFound { grade, tries } => {
                say!(text, "puzzle-not-found", grade = grade.key(), tries = tries)
            }
        }
    }
}

impl Say for Flaw {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::TooLarge(error) => error.say(text),
            Self::TooManyRows => say!(text, "flaw-too-many-rows", most = MOST_ROWS),
            Self::NoAnswer => say!(text, "flaw-no-answer"),
            Self::ManyAnswers => say!(text, "flaw-many-answers"),
            Self::AnswerShown => say!(text, "flaw-answer-shown"),
        }
    }
}

impl Say for PuzzleLinkError {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::Token(error) => error.say(text),
            Self::Flaw(flaw) => say!(text, "flaw", flaw = flaw),
        }
    }
}

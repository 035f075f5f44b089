use super::{Catalog, Say};
use crate::{
    round::{
        Difficulty, GuessError,
        editor::{EditError, Edited, Place},
        symbol_marks::SymbolMarks,
    },
    rules::Mark,
    say,
};

impl Catalog {
    /// A name followed by the harder ways in force: `Classic · hard`.
    pub fn with_difficulty(&self, name: String, difficulty: Difficulty) -> String {
        let labels = [
            Some(name),
            difficulty.hard.then(|| say!(self, "label-hard")),
            difficulty.devious.then(|| say!(self, "label-devious")),
        ];
        self.labels(labels.into_iter().flatten())
    }

    /// Tracker's three memories: what it keeps, what it must move and what it drops.
    pub fn trackers_memory(&self, marks: &SymbolMarks) -> Option<String> {
        let [keeps, moves, drops] =
            [Mark::Correct, Mark::Misplaced, Mark::Absent].map(|mark| marks.marked(mark));
        let kept = keeps.iter().map(|(symbol, at)| {
            say!(self, "tracker-kept", symbol = symbol, count = at.len(), places = self.numbers(at))
        });
        let moved = moves.iter().map(|(symbol, at)| {
            say!(
                self,
                "tracker-moved",
                symbol = symbol,
                count = at.len(),
                places = self.numbers(at)
            )
        });
        let has = [(&keeps, "k"), (&moves, "m"), (&drops, "d")];
        let parts: String = has.iter().filter(|(it, _)| !it.is_empty()).map(|it| it.1).collect();
        (!parts.is_empty()).then(|| {
            say!(
                self,
                "tracker-memory",
                parts = parts,
                keeps = self.all_of(kept),
                moves = self.all_of(moved),
                drops = self.any_of(drops.iter().map(|(symbol, _)| symbol)),
            )
        })
    }
}

impl Say for Place {
    fn say(&self, text: &Catalog) -> String {
        let place = self.index + 1;
        match self.peg {
            Some(symbol) => {
                say!(
                    text,
                    "place-filled",
                    place = place,
                    color = symbol.name(),
                    symbol = symbol,
                    held = self.is_held
                )
            }
            None => say!(text, "place-empty", place = place),
        }
    }
}

impl Say for Edited {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::Place(place) => place.say(text),
            Self::Row(pegs) => say!(text, "edit-row", pegs = text.series(pegs)),
            Self::RowIsFull => say!(text, "edit-row-full"),
            Self::RowIsEmpty => say!(text, "edit-row-empty"),
            Self::NothingToHold => say!(text, "edit-nothing-to-hold"),
            Self::NothingToFillWith => say!(text, "edit-nothing-to-fill-with"),
            Self::UnknownKey(error) => text.sentence(error),
            Self::Clue(clue) => say!(text, "edit-clue", clue = clue),
            Self::Nothing => String::new(),
        }
    }
}

impl Say for EditError {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::Empty(places) => {
                say!(text, "edit-fill-first", count = places.len(), places = text.numbers(places))
            }
            Self::Invalid(error) => error.say(text),
        }
    }
}

impl Say for GuessError {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::Over => say!(text, "guess-round-over"),
            Self::Invalid(error) => error.say(text),
            Self::Contradicts(fit) => say!(text, "guess-hard-mode", row = fit.index + 1),
        }
    }
}

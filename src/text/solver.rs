use super::{Catalog, Say};
use crate::{
    say,
    solver::{BuiltIn, CheckpointError, EvaluationError, Failure},
};

impl Say for BuiltIn {
    fn say(&self, text: &Catalog) -> String {
        say!(text, "strategy-name", strategy = self.key())
    }
}

impl Say for EvaluationError {
    fn say(&self, text: &Catalog) -> String {
        let (count, rows) =
            (self.rows().len(), text.series(self.rows().iter().map(ToString::to_string)));
        match self.failure() {
            Failure::NoGuess => say!(text, "strategy-no-guess", count = count, rows = rows),
            Failure::Invalid(error) => {
                say!(text, "strategy-invalid", count = count, rows = rows, error = error)
            }
            Failure::Endless => say!(text, "strategy-endless", count = count),
        }
    }
}

impl Say for CheckpointError {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::Foreign => say!(text, "checkpoint-foreign"),
            Self::Damaged => say!(text, "checkpoint-damaged"),
            Self::OtherProof => say!(text, "checkpoint-other-proof"),
        }
    }
}

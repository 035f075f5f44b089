use super::{Catalog, Say};
use crate::{
    say,
    solver::{BuiltIn, CheckpointError, EvaluationError, Failure, Move},
};

impl Catalog {
    /// How an opponent plays, in a sentence.
    pub fn strategy_description(&self, strategy: BuiltIn) -> String {
        say!(self, "strategy-description", strategy = strategy.key())
    }

    /// What there is to say of an opponent's guess, if anything.
    pub fn move_remark(&self, strategy: BuiltIn, chosen: Move) -> Option<String> {
        match strategy {
            BuiltIn::Novice if chosen.is_probe => {
                Some(say!(self, "move-forgetful", name = strategy))
            }
            _ if chosen.is_probe => Some(say!(self, "move-probe", name = strategy)),
            _ => chosen.is_proven.then(|| say!(self, "move-proven", name = strategy)),
        }
    }
}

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

//! What the player could work out next. It cannot see a secret: a position has none.

pub use super::{
    advice::Advice,
    suggestion::{Reason, Remaining, Suggestion},
};
use super::{
    deduction::{Deduction, deductions},
    fact::Fact,
    reader::{LastGuess, Reader},
    reasoning::{Reasoner, Step},
};
use crate::{round::notes::Notes, solver::Position};

/// What the player could work out next, or else advice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Hint {
    /// Steps that end in something new. Those that were told or noted are left out.
    Chain {
        steps: Vec<Step>,
        refutes_note: bool,
    },
    /// No step reaches it: it was found by trying every code.
    Tried {
        deduction: Deduction,
        refutes_note: bool,
    },
    Advice(Advice),
}

impl Hint {
    /// The easiest thing that is news to the player. One that refutes a note comes before all others.
    pub fn new(position: &Position, notes: &Notes, told: &Notes) -> Self {
        Self::for_player(position, notes, told, LastGuess::of(position))
    }

    /// The same for rows that someone else played.
    pub fn in_puzzle(position: &Position, notes: &Notes, told: &Notes) -> Self {
        Self::for_player(position, notes, told, None)
    }

    fn for_player(
        position: &Position,
        notes: &Notes,
        told: &Notes,
        last: Option<LastGuess>,
    ) -> Self {
        let (rules, rows) = (position.rules(), position.rows());
        let reader = Reader::new(position, notes, told, last);
        let (refutes_note, is_near) = (reader.has_wrong_note, reader.near_miss().is_some());
        let truths = || Fact::all(rules).into_iter().filter(|&it| reader.truth.holds(it));
        if is_near && !truths().any(|it| matches!(it, Fact::At(..)) && reader.wants(it)) {
            return Self::Advice(Advice::AllIsSettled);
        }
        let mut reasoners = vec![Reasoner::new(rules, rows)];
        reasoners.extend(is_near.then(|| Reasoner::new(rules, rows).by_places()));
        let chains = reasoners.iter_mut().flat_map(|it| reader.chains(it));
        if let Some(steps) = chains.min_by_key(|it| reader.cost(it)) {
            return Self::Chain { steps, refutes_note };
        }
        // What the steps imply and never state, such as the count of a symbol whose pegs are all
        // placed, is too plain to tell.
        let reasoned = reasoners[0].knowledge();
        let is_prized = |fact: Fact| reader.prizes(fact) && (refutes_note || !reasoned.holds(fact));
        let tried = truths().any(is_prized).then(|| deductions(position)).into_iter().flatten();
        match tried.filter(|it| is_prized(it.fact)).min_by_key(|it| it.rows.len()) {
            Some(deduction) => Self::Tried { deduction, refutes_note },
            None => Self::Advice(Advice::new(position)),
        }
    }

    pub fn refutes_note(&self) -> bool {
        matches!(
            self,
            Self::Chain { refutes_note: true, .. } | Self::Tried { refutes_note: true, .. }
        )
    }

    /// All that it proves.
    pub fn facts(&self) -> Vec<Fact> {
        match self {
            Self::Chain { steps, .. } => steps.iter().flat_map(|step| step.facts.clone()).collect(),
            Self::Tried { deduction, .. } => vec![deduction.fact],
            Self::Advice(_) => Vec::new(),
        }
    }
}

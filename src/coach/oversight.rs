//! What a guess went against, of all that plain reasoning had shown.

use super::{
    fact::Fact,
    reasoning::{Reasoner, Technique, chain},
};
use crate::rules::{Code, Row, Rules};

/// The hardest technique on the easiest way to a fact that the guess goes against.
pub fn missed_technique(rules: Rules, rows: &[Row], guess: Code) -> Option<Technique> {
    let mut reasoner = Reasoner::new(rules, rows);
    reasoner.deduce(2);
    let steps = reasoner.steps();
    let facts = steps
        .iter()
        .enumerate()
        .flat_map(|(index, step)| step.facts.iter().map(move |&it| (index, it)));
    let broken = facts.filter(|(_, fact)| !fact.is_true_of(guess));
    let chains = broken.map(|(index, fact)| (fact, chain(steps, index, |_| false)));
    let (_, easiest) =
        chains.min_by_key(|(fact, chain)| (!matches!(fact, Fact::Absent(_)), chain.len()))?;
    easiest.iter().map(|step| step.technique).max_by_key(|it| it.level())
}

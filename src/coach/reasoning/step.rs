use super::Technique;
use crate::coach::fact::Fact;

/// One piece of reasoning. Every code that fits its rows and its given facts fits its facts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    pub technique: Technique,
    pub rows: Vec<usize>,
    /// The indexes of the earlier steps of its list that its given facts come from.
    pub uses: Vec<usize>,
    /// Just those facts that it needs. Within a supposition, some come from outside.
    pub given: Vec<Fact>,
    pub facts: Vec<Fact>,
    /// In place of facts, in the step that ends a supposition.
    pub fault: Option<Fault>,
    pub supposition: Option<Supposition>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Supposition {
    pub fact: Fact,
    /// The steps that lead from it to a fault.
    pub because: Vec<Step>,
}

/// What goes wrong under a supposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Fault {
    /// The given facts cannot all be true.
    Facts,
    TooManyMarkers,
    TooFewMarkers,
    TooManyBlacks,
    TooFewBlacks,
    /// The two rows cannot both have their clues.
    Rows,
}

impl Step {
    /// Roughly how much it asks of a reader.
    pub fn effort(&self) -> usize {
        let inner = self.supposition.as_ref().map_or(0, |it| Self::effort_of(&it.because));
        2 * usize::from(self.technique.level()) + self.given.len() / 2 + inner
    }

    pub fn effort_of(steps: &[Self]) -> usize {
        steps.iter().map(Self::effort).sum()
    }
}

/// A step and those that lead to it, as a list of their own. It does not go back past a given fact
/// that `is_known`.
pub fn chain(steps: &[Step], last: usize, is_known: impl Fn(Fact) -> bool) -> Vec<Step> {
    chains(steps, &[last], is_known)
}

/// The same for several steps at once.
pub fn chains(steps: &[Step], ends: &[usize], is_known: impl Fn(Fact) -> bool) -> Vec<Step> {
    let mut is_needed: Vec<_> = (0..steps.len()).map(|index| ends.contains(&index)).collect();
    for index in (0..steps.len()).rev() {
        let step = &steps[index];
        for &used in &step.uses {
            let is_news = |fact: &Fact| step.given.contains(fact) && !is_known(*fact);
            is_needed[used] |= is_needed[index] && steps[used].facts.iter().any(is_news);
        }
    }
    let kept: Vec<_> = (0..steps.len()).filter(|&index| is_needed[index]).collect();
    let is_used = |fact: &Fact| kept.iter().any(|&index| steps[index].given.contains(fact));
    let renumbered = |step: &Step| {
        // An upper bound is worth saying only if something comes of it.
        let mut facts = step.facts.clone();
        facts.retain(|fact| !matches!(fact, Fact::AtMost(..)) || is_used(fact));
        Step {
            uses: step.uses.iter().filter_map(|used| kept.binary_search(used).ok()).collect(),
            facts: if facts.is_empty() { step.facts.clone() } else { facts },
            ..step.clone()
        }
    };
    kept.iter().map(|&index| renumbered(&steps[index])).collect()
}

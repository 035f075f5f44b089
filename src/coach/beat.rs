//! A hint cut into beats, which the player reads one at a time: a nudge, the reasons, the fact.

use super::{
    fact::{Claim, Fact},
    hint::Hint,
    light::Light,
    reasoning::{Step, Technique},
};
use crate::rules::Row;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Beat {
    /// Where to look for a step.
    Nudge(Step),
    /// A step with its conclusion.
    Step(Step),
    /// The last step without its conclusion.
    Reason(Step),
    Suppose(Fact),
    /// A step under a supposition.
    Then(Step),
    Conclusion(Step),
    /// A hint that has no steps.
    Whole(Hint),
}

pub fn beats(hint: &Hint) -> Vec<Beat> {
    let Hint::Chain { steps, .. } = hint else { return vec![Beat::Whole(hint.clone())] };
    let mut beats = Vec::from_iter(steps.first().cloned().map(Beat::Nudge));
    for (step, number) in steps.iter().zip(1..) {
        if step.supposition.is_none() && number == steps.len() {
            beats.extend([Beat::Reason(step.clone()), Beat::Conclusion(step.clone())]);
        } else {
            beats.extend(Beat::all_of(step));
        }
    }
    beats
}

impl Beat {
    /// A whole step, with any supposition followed to its end.
    pub fn all_of(step: &Step) -> Vec<Self> {
        let Some(supposition) = &step.supposition else { return vec![Self::Step(step.clone())] };
        let inner = supposition.because.iter().cloned().map(Self::Then);
        let opening = [Self::Suppose(supposition.fact)].into_iter();
        opening.chain(inner).chain([Self::Conclusion(step.clone())]).collect()
    }

    /// The way of reasoning that it shows.
    pub fn technique(&self) -> Option<Technique> {
        match self {
            Self::Nudge(step) | Self::Step(step) | Self::Reason(step) | Self::Conclusion(step) => {
                Some(step.technique)
            }
            Self::Suppose(_) | Self::Then(_) => Some(Technique::Suppose),
            Self::Whole(_) => None,
        }
    }

    pub fn lights(&self, rows: &[Row]) -> Vec<Light> {
        let whole = |cited: &[usize]| {
            let light = |&row: &usize| Some(Light::whole(row, rows.get(row)?.guess.pegs()));
            cited.iter().filter_map(light).collect()
        };
        match self {
            Self::Whole(Hint::Tried { deduction, .. }) => whole(&deduction.rows),
            Self::Whole(_) | Self::Suppose(_) => Vec::new(),
            Self::Nudge(step) => whole(&step.rows),
            Self::Step(step) | Self::Reason(step) | Self::Then(step) | Self::Conclusion(step) => {
                let narrow = |light: Light| {
                    let read = places_read(step, rows, rows[light.row]);
                    let places = if read.is_empty() { light.places } else { read };
                    Light { places, is_blacks_only: step.technique.reads_blacks(), ..light }
                };
                let lights: Vec<Light> = whole(&step.rows);
                lights.into_iter().map(narrow).collect()
            }
        }
    }
}

/// The places of a row whose pegs a step speaks of.
fn places_read(step: &Step, rows: &[Row], row: Row) -> Vec<usize> {
    let is_read = |&place: &usize| match (step.technique, &step.rows[..]) {
        (Technique::ComparePlaces, &[one, other]) => {
            let peg = |index: usize| rows.get(index).map(|it| it.guess.index_at(place));
            peg(one) != peg(other)
        }
        _ => step.facts.iter().any(|fact| match fact.claim() {
            Claim::Place { place: own, .. } => own == place,
            Claim::Copies { .. } => fact.symbol().index() == row.guess.index_at(place),
        }),
    };
    (0..row.guess.pegs()).filter(is_read).collect()
}

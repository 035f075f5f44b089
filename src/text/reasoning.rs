//! Facts and steps in words. `rows` are the game's rows, which a step cites by index.

use std::mem::discriminant;

use super::Catalog;
use crate::{
    coach::{
        beat::Beat,
        fact::{Claim, Fact},
        hint::Hint,
        reasoning::Step,
    },
    rules::{Row, Rules},
    say,
};

impl Catalog {
    /// One clause for all the facts, with those that are alike said together.
    pub fn facts(&self, rules: Rules, facts: &[Fact]) -> String {
        let mut groups: Vec<Vec<Fact>> = Vec::new();
        // A symbol that is out of just one place is said with the others that are out of it.
        let sole_place = |fact: Fact| {
            let is_kin = |it: &&Fact| matches!(it, Fact::NotAt(..)) && it.symbol() == fact.symbol();
            let is_sole = !fact.symbol().is_hole() && facts.iter().filter(is_kin).count() == 1;
            if let Fact::NotAt(_, place) = fact { is_sole.then_some(place) } else { None }
        };
        for &fact in facts {
            let is_alike = |group: &&mut Vec<Fact>| match (group[0], fact) {
                (one, _) if sole_place(fact).is_some() => sole_place(one) == sole_place(fact),
                (Fact::At(one, _), Fact::At(other, _))
                | (Fact::NotAt(one, _), Fact::NotAt(other, _)) => one == other,
                // A hole is not spoken of as a color is.
                (one, other) => {
                    discriminant(&one) == discriminant(&other)
                        && one.symbol().is_hole() == other.symbol().is_hole()
                }
            };
            match groups.iter_mut().find(is_alike) {
                Some(group) => group.push(fact),
                None => groups.push(vec![fact]),
            }
        }
        groups.iter_mut().for_each(|group| group.sort_unstable());
        // Whatever followed "there is no white, and" could be read as missing too.
        groups.sort_by_cached_key(|group| matches!(group[0], Fact::Absent(_)));
        let clauses: Vec<_> = groups.iter().map(|group| self.alike_facts(rules, group)).collect();
        // Commas would not set apart clauses that hold lists of their own.
        if groups.len() > 2 && groups.iter().any(|group| group.len() > 1) {
            return self.clauses(clauses);
        }
        self.statements(clauses)
    }

    pub fn beat(&self, rules: Rules, rows: &[Row], beat: &Beat) -> String {
        match beat {
            Beat::Nudge(step) => {
                let (count, numbers) = (step.rows.len(), self.numbers(&step.rows));
                match &step.supposition {
                    Some(it) => say!(self, "nudge-suppose", fact = self.facts(rules, &[it.fact])),
                    None => say!(
                        self,
                        "nudge",
                        technique = step.technique.key(),
                        count = count,
                        rows = numbers
                    ),
                }
            }
            Beat::Step(step) | Beat::Then(step) => self.paragraph([
                self.given(rules, &step.given, matches!(beat, Beat::Then(_))),
                self.why(rules, rows, step),
                self.conclusion(rules, step),
            ]),
            Beat::Reason(step) => self.paragraph([
                self.given(rules, &step.given, false),
                self.why(rules, rows, step),
                say!(self, "step-what-follows"),
            ]),
            Beat::Suppose(fact) => say!(self, "step-suppose", fact = self.facts(rules, &[*fact])),
            Beat::Conclusion(step) if step.supposition.is_some() => {
                say!(self, "step-refuted", facts = self.facts(rules, &step.facts))
            }
            Beat::Conclusion(step) => self.conclusion(rules, step),
            Beat::Whole(Hint::Tried { deduction, .. }) => self.deduction(rules, deduction),
            Beat::Whole(Hint::Advice(advice)) => self.advice(rules, advice),
            Beat::Whole(Hint::Chain { steps, .. }) => {
                self.paragraph(steps.iter().map(|it| self.step(rules, rows, it)))
            }
        }
    }

    /// A whole step, with any supposition followed to its end.
    pub fn step(&self, rules: Rules, rows: &[Row], step: &Step) -> String {
        let Some(supposition) = &step.supposition else {
            return self.beat(rules, rows, &Beat::Step(step.clone()));
        };
        let mut sentences = vec![self.beat(rules, rows, &Beat::Suppose(supposition.fact))];
        // In running text, nothing is said twice.
        let mut said = vec![supposition.fact];
        for inner in &supposition.because {
            let given: Vec<_> =
                inner.given.iter().copied().filter(|it| !said.contains(it)).collect();
            sentences.push(self.given(rules, &given, false));
            let why = self.why(rules, rows, inner);
            if sentences.contains(&why) {
                let (rows, facts) = (self.numbers(&inner.rows), self.facts(rules, &inner.facts));
                sentences.push(say!(
                    self,
                    "step-again",
                    count = inner.rows.len(),
                    rows = rows,
                    facts = facts
                ));
            } else {
                sentences.extend([why, self.conclusion(rules, inner)]);
            }
            said.extend(given.iter().chain(&inner.facts));
        }
        sentences.push(self.beat(rules, rows, &Beat::Conclusion(step.clone())));
        self.paragraph(sentences)
    }

    /// `You know that ...`, unless there are no facts.
    pub fn given(&self, rules: Rules, facts: &[Fact], is_supposed: bool) -> String {
        match facts {
            [] => String::new(),
            _ => say!(self, "step-given", facts = self.facts(rules, facts), supposed = is_supposed),
        }
    }

    /// `So ...`, unless the step ends in a fault.
    pub(super) fn conclusion(&self, rules: Rules, step: &Step) -> String {
        match step.fault {
            Some(_) => String::new(),
            None => say!(self, "step-so", facts = self.facts(rules, &step.facts)),
        }
    }

    fn alike_facts(&self, rules: Rules, facts: &[Fact]) -> String {
        let (symbol, count, symbols) =
            (facts[0].symbol(), facts.len(), facts.iter().map(|it| it.symbol()));
        let places = facts.iter().filter_map(|fact| match fact.claim() {
            Claim::Place { place, .. } => Some(place + 1),
            Claim::Copies { .. } => None,
        });
        let pegs = facts.iter().filter_map(|fact| match *fact {
            Fact::Exactly(symbol, copies)
            | Fact::AtLeast(symbol, copies)
            | Fact::AtMost(symbol, copies) => Some(say!(
                self,
                "fact-copies",
                color = symbol.name(),
                symbol = symbol,
                copies = copies,
                alphabet = rules.alphabet()
            )),
            _ => None,
        });
        match facts[0] {
            Fact::Absent(_) | Fact::Present(_) if symbol.is_hole() => {
                say!(self, "fact-hole", is = facts[0] == Fact::Present(symbol))
            }
            Fact::At(..) if symbol.is_hole() => {
                say!(self, "fact-hole-at", count = count, places = self.numbered(places))
            }
            Fact::NotAt(..) if symbol.is_hole() => {
                say!(self, "fact-hole-not-at", places = self.none_of(places))
            }
            Fact::Absent(_) => say!(self, "fact-absent", symbols = self.none_of(symbols)),
            Fact::Present(_) => {
                say!(self, "fact-present", count = count, symbols = self.all_of(symbols))
            }
            Fact::At(..) => {
                let places = self.numbered(places);
                say!(self, "fact-at", symbol = symbol, count = count, places = places)
            }
            Fact::NotAt(_, place) if facts[count - 1].symbol() != symbol => {
                say!(self, "fact-none-at", place = place + 1, symbols = self.none_of(symbols))
            }
            Fact::NotAt(..) => {
                say!(self, "fact-not-at", symbol = symbol, places = self.none_of(places))
            }
            Fact::Exactly(..) => say!(self, "fact-exactly", pegs = self.all_of(pegs)),
            Fact::AtLeast(..) => say!(self, "fact-at-least", pegs = self.all_of(pegs)),
            Fact::AtMost(..) => say!(self, "fact-at-most", pegs = self.all_of(pegs)),
        }
    }
}

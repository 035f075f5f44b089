//! Facts and steps in words. `rows` are the game's rows, which a step cites by index.

use std::mem::discriminant;

use super::Catalog;
use crate::{
    coach::{
        beat::Beat,
        fact::{Claim, Fact},
        hint::Hint,
        reasoning::{Fault, Knowledge, Step, Technique},
    },
    rules::{Row, Rules, Symbol},
    say,
};

impl Catalog {
    /// One clause for all the facts, with those that are alike said together.
    pub fn facts(&self, rules: Rules, facts: &[Fact]) -> String {
        let mut groups: Vec<Vec<Fact>> = Vec::new();
        for &fact in facts {
            let is_alike = |group: &&mut Vec<Fact>| match (group[0], fact) {
                (Fact::At(one, _), Fact::At(other, _))
                | (Fact::NotAt(one, _), Fact::NotAt(other, _)) => one == other,
                (one, other) => discriminant(&one) == discriminant(&other),
            };
            match groups.iter_mut().find(is_alike) {
                Some(group) => group.push(fact),
                None => groups.push(vec![fact]),
            }
        }
        groups.iter_mut().for_each(|group| group.sort_unstable());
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
        // In running text, what the sentence before has said goes without saying.
        let mut just_said = &[supposition.fact][..];
        for inner in &supposition.because {
            let given = inner.given.iter().copied().filter(|fact| !just_said.contains(fact));
            sentences.push(self.given(rules, &given.collect::<Vec<_>>(), true));
            sentences.extend([self.why(rules, rows, inner), self.conclusion(rules, inner)]);
            just_said = &inner.facts;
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
            Fact::Absent(_) => say!(self, "fact-absent", symbols = self.none_of(symbols)),
            Fact::Present(_) => {
                say!(self, "fact-present", count = count, symbols = self.all_of(symbols))
            }
            Fact::At(..) => {
                let places = self.numbered(places);
                say!(self, "fact-at", symbol = symbol, count = count, places = places)
            }
            Fact::NotAt(..) => {
                say!(self, "fact-not-at", symbol = symbol, places = self.none_of(places))
            }
            Fact::Exactly(..) => say!(self, "fact-exactly", pegs = self.all_of(pegs)),
            Fact::AtLeast(..) => say!(self, "fact-at-least", pegs = self.all_of(pegs)),
            Fact::AtMost(..) => say!(self, "fact-at-most", pegs = self.all_of(pegs)),
        }
    }

    /// Why what a step starts from is enough.
    pub(super) fn why(&self, rules: Rules, rows: &[Row], step: &Step) -> String {
        let read: Vec<_> = step.rows.iter().map(|&index| (index + 1, rows[index])).collect();
        match (step.fault, &read[..]) {
            (Some(fault), _) => self.fault(fault, &step.rows),
            (_, &[one, other]) => self.two_rows(rules, step, one, other),
            (_, &[one]) => self.one_row(rules, step, one),
            _ => self.no_row(rules, step),
        }
    }

    fn fault(&self, fault: Fault, rows: &[usize]) -> String {
        let rows = self.numbers(rows);
        match fault {
            Fault::Facts => say!(self, "fault-facts"),
            Fault::TooManyMarkers => say!(self, "fault-too-many-markers", row = rows),
            Fault::TooFewMarkers => say!(self, "fault-too-few-markers", row = rows),
            Fault::TooManyBlacks => say!(self, "fault-too-many-blacks", row = rows),
            Fault::TooFewBlacks => say!(self, "fault-too-few-blacks", row = rows),
            Fault::Rows => say!(self, "fault-rows", rows = rows),
        }
    }

    fn no_row(&self, rules: Rules, step: &Step) -> String {
        let (alphabet, pegs, symbols) = (rules.alphabet(), rules.pegs(), subjects(step));
        match step.technique {
            Technique::OnlySymbol => {
                say!(self, "why-only-symbol", count = step.facts.len(), alphabet = alphabet)
            }
            Technique::OnlyPlaces => say!(self, "why-only-places", symbols = self.all_of(symbols)),
            Technique::CodeIsFull => say!(self, "why-code-is-full", pegs = pegs),
            _ => say!(self, "why-code-needs-more", pegs = pegs, alphabet = alphabet),
        }
    }

    fn one_row(
        &self,
        rules: Rules,
        step: &Step,
        (row, Row { guess, clue }): (usize, Row),
    ) -> String {
        let (alphabet, blacks, markers) =
            (rules.alphabet(), clue.correct(), clue.correct() + clue.misplaced());
        let (symbols, pegs) = (subjects(step), rules.pegs());
        let given = Knowledge::new(rules).with(step.given.iter().copied());
        let is_explained = given.sum(|it| given.min[it].min(guess.tally()[it])) == markers as i32;
        match step.technique {
            Technique::ReadMarks => say!(self, "why-read-marks", row = row),
            Technique::NoMarkers => say!(self, "why-no-markers", row = row, alphabet = alphabet),
            Technique::OneColor => say!(
                self,
                "why-one-color",
                row = row,
                symbol = self.series(guess.symbols().take(1)),
                markers = markers
            ),
            Technique::NoBlacks => say!(self, "why-no-blacks", row = row),
            Technique::BlacksLeft => say!(self, "why-blacks-left", row = row, blacks = blacks),
            Technique::BlacksTaken => say!(self, "why-blacks-taken", row = row, blacks = blacks),
            Technique::MarkersNeed => say!(
                self,
                "why-markers-need",
                row = row,
                markers = markers,
                symbols = self.all_of(symbols)
            ),
            Technique::MarkersTaken => say!(
                self,
                "why-markers-taken",
                row = row,
                markers = markers,
                explained = is_explained
            ),
            Technique::NoWhiteLeft => say!(
                self,
                "why-no-white-left",
                row = row,
                whites = clue.misplaced(),
                symbols = self.any_of(symbols)
            ),
            Technique::AllFound => {
                say!(
                    self,
                    "why-all-found",
                    row = row,
                    markers = markers,
                    pegs = pegs,
                    alone = markers == pegs
                )
            }
            _ => say!(
                self,
                "why-leftover",
                row = row,
                markers = markers,
                pegs = pegs,
                symbols = self.any_of(symbols)
            ),
        }
    }

    fn two_rows(
        &self,
        rules: Rules,
        step: &Step,
        one: (usize, Row),
        other: (usize, Row),
    ) -> String {
        let is_blacks = step.technique.reads_blacks();
        let count =
            |Row { clue, .. }: Row| clue.correct() + if is_blacks { 0 } else { clue.misplaced() };
        // The row with more markers is the one that gained.
        let (less, more) = if count(one.1) > count(other.1) { (other, one) } else { (one, other) };
        let (rows, gain, sum) = (
            self.numbers(&step.rows),
            count(more.1) - count(less.1),
            count(one.1) + count(other.1),
        );
        let surplus = |of: Row, over: Row| {
            let extra = |it: Symbol| {
                usize::from(
                    of.guess.tally()[it.index()].saturating_sub(over.guess.tally()[it.index()]),
                )
            };
            self.all_of(rules.symbols().flat_map(|it| std::iter::repeat_n(it, extra(it))))
        };
        let differs = |&place: &usize| one.1.guess.index_at(place) != other.1.guess.index_at(place);
        let places: Vec<_> = (0..rules.pegs()).filter(differs).collect();
        match step.technique {
            Technique::ComparePlaces => say!(
                self,
                "why-compare",
                rows = rows,
                all = places.len() == rules.pegs(),
                count = places.len(),
                places = self.numbers(&places),
                more = more.0,
                gain = gain
            ),
            Technique::CompareSymbols => say!(
                self,
                "why-compare-colors",
                more = more.0,
                less = less.0,
                added = surplus(more.1, less.1),
                dropped = surplus(less.1, more.1),
                gain = gain
            ),
            Technique::AddPlaces => say!(self, "why-add-places", rows = rows, blacks = sum),
            Technique::AddRows => say!(
                self,
                "why-add",
                rows = rows,
                markers = sum,
                pegs = rules.pegs(),
                plain = sum == rules.pegs()
            ),
            _ => say!(
                self,
                "why-add-leftover",
                rows = rows,
                markers = sum,
                pegs = rules.pegs(),
                symbols = self.any_of(subjects(step))
            ),
        }
    }
}

/// The symbols that a step finds something out about.
fn subjects(step: &Step) -> Vec<Symbol> {
    let mut symbols: Vec<_> = step.facts.iter().map(|fact| fact.symbol()).collect();
    symbols.sort_unstable();
    symbols.dedup();
    symbols
}

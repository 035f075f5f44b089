//! Exercises in one technique. Each is a step that the reasoner took in a random position, cut down
//! to the rows and the facts that the step reads.

use std::mem::discriminant;

use super::{Answer, Choice, Evidence, Exercise, Goal, Problem};
use crate::{
    coach::{
        fact::Fact,
        reasoning::{Knowledge, Reasoner, Step, Technique},
    },
    rules::{Code, Row, Rules, Symbol},
    solver::Position,
    split_mix::SplitMix,
};

pub fn try_one(technique: Technique, random: &mut SplitMix) -> Option<Exercise> {
    let rules = if technique == Technique::ReadMarks { Rules::EASY } else { Rules::CLASSIC };
    let (_, rows) = rows_as_played(rules, 3, random)?;
    let mut reasoner = Reasoner::new(rules, &rows);
    reasoner.deduce(2);
    if technique == Technique::Suppose {
        reasoner.suppose(&Knowledge::of_codes(
            rules,
            Position::start(rules).ok()?.after(&rows).codes(),
        ));
    }
    let step =
        reasoner.steps().iter().find(|it| it.technique == technique && is_plain(it, &rows))?;
    let cited: Vec<_> = step.rows.iter().map(|&index| rows[index]).collect();
    let goal = Goal::of(random.pick(&step.facts))?;
    let mut step = cut_down(step, &step.rows);
    // Whatever else the step finds would only distract.
    let is_to_the_point =
        |fact| Goal::of(fact).is_some_and(|it| discriminant(&it) == discriminant(&goal));
    step.facts.retain(|&fact| technique == Technique::ReadMarks || is_to_the_point(fact));
    let mut answers = answers(rules, &cited, &step, goal)?;
    if technique == Technique::Suppose {
        // Supposing each of six colors in turn would be a chore.
        random.shuffle(&mut answers);
        let decoy =
            answers.iter().find(|it| matches!(it.evidence, Evidence::Counterexample(_)))?.choice;
        answers.retain(|it| it.is_right || it.choice == decoy);
    }
    Some(Exercise { rules, rows: cited, problem: Problem::Deduce { step, goal }, answers })
}

/// A secret, and rows as people play them: with few colors, or as small changes to the row before.
pub fn rows_as_played(
    rules: Rules,
    count: usize,
    random: &mut SplitMix,
) -> Option<(Code, Vec<Row>)> {
    let (secret, mut rows) = (random.code(rules), Vec::<Row>::new());
    for _ in 0..count {
        let (fresh, changed) = (random.code(rules), random.below(rules.pegs()));
        let guess = match (random.below(4), rows.last()) {
            (0, Some(last)) => Code::from_fn(rules, |place| {
                if place == changed { fresh } else { last.guess }.index_at(place)
            }),
            (1, _) => Code::from_fn(rules, |place| fresh.index_at(place / 2)),
            _ => fresh,
        };
        let row = rules.row(secret, rules.check(guess).unwrap_or(fresh));
        rows.push(Some(row).filter(|row| !row.clue.is_win())?);
    }
    Some((secret, rows))
}

/// Whether a step shows its technique at its plainest.
fn is_plain(step: &Step, rows: &[Row]) -> bool {
    let cited = || step.rows.iter().map(|&index| rows[index]);
    let markers: usize = cited().map(|row| row.clue.markers()).sum();
    let tally = |index: usize| rows[step.rows[index]].guess.tally();
    let pairs = || tally(0).into_iter().zip(tally(1));
    let (given, can_be_noted) = (
        step.given.len(),
        !step.given.iter().any(|it| matches!(it, Fact::AtMost(..) | Fact::AtLeast(..))),
    );
    can_be_noted
        && match step.technique {
            Technique::OnlySymbol | Technique::OnlyPlaces | Technique::CodeIsFull => given >= 3,
            Technique::NoBlacks => markers > 0,
            Technique::ComparePlaces => {
                let peg = |index: usize, place| rows[step.rows[index]].guess.index_at(place);
                given == 0
                    && (0..rows[0].guess.pegs()).filter(|&it| peg(0, it) != peg(1, it)).count() == 1
            }
            Technique::CompareSymbols => {
                given == 0 && pairs().map(|(one, other)| one.abs_diff(other)).sum::<u8>() == 2
            }
            Technique::AddRows => given == 0 && pairs().all(|(one, other)| one.min(other) == 0),
            Technique::Suppose => {
                given == 0
                    && matches!(step.facts[..], [Fact::Absent(_)])
                    && step.supposition.as_ref().is_some_and(|it| is_plain_supposition(&it.because))
            }
            Technique::MarkersNeed
            | Technique::MarkersTaken
            | Technique::BlacksLeft
            | Technique::BlacksTaken => (1..=2).contains(&given),
            Technique::ReadMarks
            | Technique::NoMarkers
            | Technique::OneColor
            | Technique::CodeNeedsMore
            | Technique::NoWhiteLeft
            | Technique::AllFound
            | Technique::Leftover
            | Technique::AddLeftover
            | Technique::AddPlaces => given <= 2,
            Technique::Impossible | Technique::RowFails => false,
        }
}

fn is_plain_supposition(because: &[Step]) -> bool {
    let counts =
        |fact: &Fact| matches!(fact, Fact::Exactly(..) | Fact::AtLeast(..) | Fact::AtMost(..));
    because.len() <= 3
        && because.iter().all(|it| it.technique.level() == 1 && !it.facts.iter().any(counts))
}

/// `None` unless the step finds every right answer, and some answers are wrong.
fn answers(rules: Rules, rows: &[Row], step: &Step, goal: Goal) -> Option<Vec<Answer>> {
    let fits =
        |&code: &Code| rules.fits(code, rows) && step.given.iter().all(|it| it.is_true_of(code));
    let codes: Vec<_> = rules.codes().filter(fits).collect();
    let before = Knowledge::new(rules).with(step.given.iter().copied());
    let after = before.with(step.facts.iter().copied());
    let answer = |symbol: Symbol| {
        let fact = goal.fact(symbol);
        let evidence = match codes.iter().find(|&&code| !fact.is_true_of(code)) {
            Some(&code) => Evidence::Counterexample(code),
            None if before.holds(fact) => Evidence::Given,
            None if after.holds(fact) => Evidence::Explanation,
            None => return None,
        };
        let is_right = evidence == Evidence::Explanation;
        Some(Answer { choice: Choice::Symbol(symbol), is_right, evidence })
    };
    let answers: Vec<_> = rules.symbols().map(answer).collect::<Option<_>>()?;
    let has = |test: fn(&Answer) -> bool| answers.iter().any(test);
    (has(|it| it.is_right) && has(|it| matches!(it.evidence, Evidence::Counterexample(_))))
        .then_some(answers)
}

/// The same step, on a board that has only some rows.
fn cut_down(step: &Step, kept: &[usize]) -> Step {
    let mut step = step.clone();
    step.rows.iter_mut().for_each(|row| *row = kept.partition_point(|it| it < row));
    for inner in step.supposition.iter_mut().flat_map(|it| &mut it.because) {
        *inner = cut_down(inner, kept);
    }
    step
}

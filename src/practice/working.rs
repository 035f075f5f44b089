//! How a task is worked out: its steps, and the exercise that shows them.

use super::{Prompt, Task};
use crate::{
    coach::{
        building::Build,
        reasoning::{Knowledge, Reasoner, Step, chain},
    },
    puzzle::{
        Grade, Puzzle, Solution,
        course::{Answer, Choice, Evidence, Exercise, Goal, Lesson, Part, Problem},
    },
    rules::TooLarge,
    solver::Position,
    split_mix::SplitMix,
};

impl Task {
    /// The task with its choices, and the explanation. One that takes a code has one that fits.
    pub fn exercise(&self) -> Result<Exercise, TooLarge> {
        let (rules, rows, position) = (self.rules, self.rows.clone(), self.position()?);
        let fitting = |code| {
            let evidence = Evidence::Explanation;
            vec![Answer { choice: Choice::Guess(code), is_right: true, evidence }]
        };
        let (problem, answers) = match self.prompt {
            Prompt::Score => {
                // A reload must find the choices in the same order.
                let random = &mut SplitMix(self.secret.bits().into());
                return Ok(Exercise::scoring(rules, self.secret, rows[0].guess, random));
            }
            Prompt::Breaks(code) => return Ok(Exercise::checking(rules, rows, code)),
            Prompt::Prove(goal) => (Problem::Follow(self.steps(&position)), self.symbols_for(goal)),
            Prompt::Solve => (Problem::Follow(self.steps(&position)), fitting(self.secret)),
            Prompt::Fit => {
                let Build { guess, steps } = Build::new(&position, None).expect("the secret fits");
                (Problem::Build { part: Part::Both, steps }, fitting(guess))
            }
        };
        Ok(Exercise { rules, rows, problem, answers })
    }

    pub(super) fn position(&self) -> Result<Position, TooLarge> {
        Ok(Position::start(self.rules)?.after(&self.rows))
    }

    /// The reasoning that it asks for, if it asks for any.
    pub(super) fn steps(&self, position: &Position) -> Vec<Step> {
        let Self { rules, secret: answer, .. } = *self;
        match self.prompt {
            Prompt::Prove(goal) => shortest_proof(position, goal),
            // A solution does not read the grade.
            Prompt::Solve => {
                Solution::new(&Puzzle {
                    rules,
                    rows: self.rows.clone(),
                    answer,
                    grade: Grade::Hard,
                })
                .steps
            }
            Prompt::Score | Prompt::Breaks(_) | Prompt::Fit => Vec::new(),
        }
    }

    /// The lesson that teaches the hardest part of it.
    pub(super) fn lesson(&self, steps: &[Step]) -> Lesson {
        let hardest = steps.iter().map(|it| it.technique).max_by_key(|it| it.level());
        match self.prompt {
            Prompt::Score if self.spare_copies(self.secret, self.rows[0]) > 0 => Lesson::Repeats,
            Prompt::Score => Lesson::Markers,
            Prompt::Breaks(_) => Lesson::Check,
            Prompt::Fit => Lesson::Build,
            Prompt::Prove(_) | Prompt::Solve => hardest.map_or(Lesson::Suppose, Lesson::of),
        }
    }

    fn symbols_for(&self, goal: Goal) -> Vec<Answer> {
        let answer = |symbol| {
            let other = self.counterexample(goal.fact(symbol));
            Answer {
                choice: Choice::Symbol(symbol),
                is_right: other.is_none(),
                evidence: other
                    .map_or(Evidence::Proven(goal.fact(symbol)), Evidence::Counterexample),
            }
        };
        self.rules.symbols().map(answer).collect()
    }
}

/// The easiest way to the goal, for any symbol. It supposes only where it has to.
fn shortest_proof(position: &Position, goal: Goal) -> Vec<Step> {
    let rules = position.rules();
    let reaches_goal = |step: &Step| {
        let known = Knowledge::new(rules).with(step.facts.iter().copied());
        rules.symbols().any(|symbol| known.holds(goal.fact(symbol)))
    };
    let mut reasoner = Reasoner::new(rules, position.rows());
    reasoner.deduce(2);
    let truth = || Knowledge::of_codes(rules, position.codes());
    while !reasoner.steps().iter().any(reaches_goal) && reasoner.suppose(&truth()) {}
    let steps = reasoner.steps();
    let ends = (0..steps.len()).filter(|&index| reaches_goal(&steps[index]));
    let proofs = ends.map(|index| chain(steps, index, |_| false));
    proofs.min_by_key(|proof| Step::effort_of(proof)).unwrap_or_default()
}

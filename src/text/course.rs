use super::{Catalog, Say};
use crate::{
    coach::{beat::Beat, reasoning::Step},
    puzzle::course::{Answer, Choice, Evidence, Exercise, Goal, Lesson, Part, Point, Problem},
    rules::{Mark, Rules},
    say,
};

impl Catalog {
    /// What an exercise asks, after what it gives.
    pub fn question(&self, exercise: &Exercise) -> String {
        let asked = match &exercise.problem {
            Problem::Score { .. } => say!(self, "ask-score"),
            Problem::Check { .. } => say!(self, "ask-check"),
            Problem::Build { part: Part::Colors, .. } => say!(self, "ask-build-colors"),
            Problem::Build { part: Part::Places, .. } => say!(self, "ask-build-places"),
            Problem::Build { part: Part::Both, .. } => say!(self, "ask-build"),
            Problem::Follow(_) => say!(self, "step-what-follows"),
            Problem::Open => say!(self, "ask-opening"),
            Problem::Finish { codes } => say!(self, "ask-ending", codes = codes.len()),
            Problem::Deduce { step, .. } if step.supposition.is_some() => say!(self, "ask-suppose"),
            &Problem::Deduce { goal, .. } => self.goal(exercise.rules, goal),
        };
        let given = match exercise.notes() {
            Some(_) => say!(self, "ask-notes"),
            None => self.given(exercise.rules, exercise.given(), false),
        };
        self.paragraph([given, asked])
    }

    pub(super) fn goal(&self, rules: Rules, goal: Goal) -> String {
        let (place, alphabet) = (goal.place().map_or(0, |it| it + 1), rules.alphabet());
        say!(self, "ask-goal", goal = goal.key(), place = place, alphabet = alphabet)
    }

    pub fn point(&self, exercise: &Exercise, point: &Point) -> String {
        match (point, &exercise.problem) {
            // The question has said what is given.
            (Point::Beat(Beat::Step(step)), Problem::Deduce { .. }) => {
                self.bare_step(exercise, step)
            }
            (Point::Beat(beat), _) => self.beat(exercise.rules, &exercise.rows, beat),
            (&Point::Fit(fit), _) => self.fit(fit, false),
            (Point::Build(step), _) => self.build_step(exercise.rules, &exercise.rows, step),
            (Point::Answer(index), _) => self.evidence(exercise, &exercise.answers[*index]),
            (&Point::Peg(place), Problem::Score { secret, by_place }) => {
                let symbol = exercise.rules.symbol(exercise.rows[0].guess.index_at(place));
                let mark = by_place.marks()[place];
                let is_spare = mark == Mark::Absent && secret.tally()[symbol.index()] > 0;
                say!(
                    self,
                    "peg-earns",
                    symbol = symbol,
                    place = place + 1,
                    mark = mark.key(),
                    spare = is_spare
                )
            }
            (Point::Peg(_), _) => String::new(),
        }
    }

    /// What the player is told of the answer that they chose.
    pub fn feedback(&self, exercise: &Exercise, answer: &Answer) -> String {
        let verdict = say!(self, "answer-verdict", right = answer.is_right);
        self.paragraph([verdict, self.evidence(exercise, answer)])
    }

    fn bare_step(&self, Exercise { rules, rows, .. }: &Exercise, step: &Step) -> String {
        self.paragraph([self.why(*rules, rows, step), self.conclusion(*rules, step)])
    }

    pub(super) fn evidence(&self, exercise: &Exercise, answer: &Answer) -> String {
        match (&answer.evidence, &exercise.problem) {
            (Evidence::Explanation, Problem::Deduce { step, .. }) if step.supposition.is_some() => {
                self.step(exercise.rules, &exercise.rows, step)
            }
            (Evidence::Explanation, Problem::Deduce { step, .. }) => self.bare_step(exercise, step),
            (Evidence::Explanation, Problem::Build { part: Part::Colors, .. }) => {
                say!(self, "answer-colors")
            }
            (
                Evidence::Explanation,
                Problem::Check { .. } | Problem::Build { .. } | Problem::Follow(_),
            ) => {
                say!(self, "answer-fits")
            }
            (&Evidence::Fit(fit), _) => self.fit(fit, false),
            (&Evidence::Markers { index, would }, _) => {
                say!(
                    self,
                    "answer-markers",
                    row = index + 1,
                    markers = exercise.rows[index].clue.markers(),
                    would = would
                )
            }
            (Evidence::Explanation, _) => {
                let clue = exercise.rows[0].clue;
                say!(self, "answer-scored", blacks = clue.correct(), whites = clue.misplaced())
            }
            (&Evidence::Proven(fact), _) => {
                say!(self, "answer-proven", fact = self.facts(exercise.rules, &[fact]))
            }
            (Evidence::Given, _) => say!(self, "answer-given"),
            (Evidence::Counterexample(_), _) => say!(self, "answer-counterexample"),
            (&Evidence::Miscount { has_right_blacks }, _) => {
                say!(self, "answer-miscount", blacks = has_right_blacks)
            }
            (Evidence::Classes { sizes, .. }, Problem::Open) => {
                let codes = exercise.rules.code_count();
                say!(
                    self,
                    "answer-opening",
                    largest = sizes[0],
                    codes = codes,
                    best = answer.is_right
                )
            }
            (&Evidence::Classes { ref sizes, can_win }, _) => {
                say!(
                    self,
                    "answer-ending",
                    largest = sizes[0],
                    wins = can_win,
                    best = answer.is_right
                )
            }
        }
    }
}

impl Say for Lesson {
    fn say(&self, text: &Catalog) -> String {
        say!(text, "lesson-name", lesson = self.key())
    }
}

impl Say for Choice {
    fn say(&self, text: &Catalog) -> String {
        match self {
            Self::Clue(clue) => clue.say(text),
            Self::Symbol(symbol) => say!(text, "palette-key", symbol = symbol),
            Self::Guess(code) => code.say(text),
            Self::Row(index) => say!(text, "row-label", number = index + 1),
            Self::NoRow => say!(text, "answer-no-row"),
        }
    }
}

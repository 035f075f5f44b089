use std::fmt;

use crate::{
    coach::{Light, beat::Beat, building::BuildStep, fact::Fact, reasoning::Step},
    round::{Fit, notes::Notes},
    rules::{Clue, Code, Mark, Row, Rules, Symbol},
};

/// A question, with every answer that can be given to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Exercise {
    pub rules: Rules,
    pub rows: Vec<Row>,
    pub problem: Problem,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Problem {
    /// What clue does the one row get? `by_place` says what each of its pegs earns.
    Score { secret: Code, by_place: Clue },
    /// Which row does the guess break, if any?
    Check { guess: Code },
    /// Which guess fits? The steps are those of the part that is asked for.
    Build { part: Part, steps: Vec<BuildStep> },
    /// What follows from the rows and the step's given facts?
    Deduce { step: Step, goal: Goal },
    /// What follows from the rows alone, by these steps?
    Follow(Vec<Step>),
    /// Which is the best first guess?
    Open,
    /// Which guess is best with these codes, and two guesses, left?
    Finish { codes: Vec<Code> },
}

/// What is to be found of a guess that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Part {
    Colors,
    Places,
    Both,
}

/// What is to be true of the symbol that the player picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Goal {
    Absent,
    Present,
    At(usize),
    NotAt(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Answer {
    pub choice: Choice,
    pub is_right: bool,
    pub evidence: Evidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Choice {
    Clue(Clue),
    Symbol(Symbol),
    Guess(Code),
    /// With its index.
    Row(usize),
    NoRow,
}

/// What shows an answer to be right or wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Evidence {
    /// The exercise's own explanation.
    Explanation,
    /// It was among the given facts.
    Given,
    /// It is true of every code that fits.
    Proven(Fact),
    /// A code that fits, and of which the answer is false.
    Counterexample(Code),
    /// How the guess in question does against a row.
    Fit(Fit),
    /// The pegs would give the row with this index so many markers.
    Markers {
        index: usize,
        would: usize,
    },
    Miscount {
        has_right_blacks: bool,
    },
    /// The sizes of the guess's classes, the largest first.
    Classes {
        sizes: Vec<usize>,
        can_win: bool,
    },
}

/// One piece of an exercise's explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Point {
    /// What the peg in this place earns.
    Peg(usize),
    Beat(Beat),
    Fit(Fit),
    Build(BuildStep),
    /// What the answer with this index comes to.
    Answer(usize),
}

impl Choice {
    pub fn code(self) -> Option<Code> {
        if let Self::Guess(code) = self { Some(code) } else { None }
    }
}

/// The short form. Rows count from 1.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Clue(clue) => clue.fmt(f),
            Self::Symbol(symbol) => symbol.letter().fmt(f),
            Self::Guess(code) => code.fmt(f),
            Self::Row(index) => (index + 1).fmt(f),
            Self::NoRow => f.write_str("none"),
        }
    }
}

impl Answer {
    /// It is right if it fits the rows.
    pub(super) fn of_guess(rules: Rules, rows: &[Row], guess: Code) -> Self {
        Self::unless(Choice::Guess(guess), Fit::first_broken(rules, guess, rows).map(Evidence::Fit))
    }

    /// It is right unless something speaks against it.
    pub(super) fn unless(choice: Choice, against: Option<Evidence>) -> Self {
        let is_right = against.is_none();
        Self { choice, is_right, evidence: against.unwrap_or(Evidence::Explanation) }
    }
}

impl Goal {
    pub(crate) fn of(fact: Fact) -> Option<Self> {
        match fact {
            Fact::Absent(_) => Some(Self::Absent),
            Fact::Present(_) | Fact::AtLeast(..) | Fact::Exactly(..) => Some(Self::Present),
            Fact::At(_, place) => Some(Self::At(place)),
            Fact::NotAt(_, place) => Some(Self::NotAt(place)),
            Fact::AtMost(..) => None,
        }
    }

    /// Its name in JSON, a save and the catalog.
    pub fn key(self) -> &'static str {
        match self {
            Self::Absent => "absent",
            Self::Present => "present",
            Self::At(_) => "at",
            Self::NotAt(_) => "not-at",
        }
    }

    pub fn place(self) -> Option<usize> {
        if let Self::At(place) | Self::NotAt(place) = self { Some(place) } else { None }
    }

    pub fn fact(self, symbol: Symbol) -> Fact {
        match self {
            Self::Absent => Fact::Absent(symbol),
            Self::Present => Fact::Present(symbol),
            Self::At(place) => Fact::At(symbol, place),
            Self::NotAt(place) => Fact::NotAt(symbol, place),
        }
    }
}

impl Exercise {
    pub fn given(&self) -> &[Fact] {
        match &self.problem {
            Problem::Deduce { step, .. } => &step.given,
            _ => &[],
        }
    }

    /// The given facts as pencil notes, if there is no row to look at.
    pub fn notes(&self) -> Option<Notes> {
        let mut notes = Notes::default();
        self.given().iter().for_each(|fact| fact.note(self.rules, &mut notes));
        (self.rows.is_empty() && !self.given().is_empty()).then_some(notes)
    }

    pub fn explanation(&self) -> Vec<Point> {
        match &self.problem {
            Problem::Score { by_place, .. } => {
                // Correct pegs are matched first, so they are told first.
                let mut places: Vec<_> = (0..self.rules.pegs()).collect();
                places.sort_by_key(|&place| std::cmp::Reverse(by_place.marks()[place]));
                places.into_iter().map(Point::Peg).collect()
            }
            &Problem::Check { guess } => Fit::of_each(self.rules, guess.into(), &self.rows)
                .into_iter()
                .map(Point::Fit)
                .collect(),
            Problem::Build { steps, .. } => steps.iter().cloned().map(Point::Build).collect(),
            Problem::Deduce { step, .. } => {
                Beat::all_of(step).into_iter().map(Point::Beat).collect()
            }
            Problem::Follow(steps) => {
                let nudge = steps.first().cloned().map(Beat::Nudge);
                nudge
                    .into_iter()
                    .chain(steps.iter().flat_map(Beat::all_of))
                    .map(Point::Beat)
                    .collect()
            }
            Problem::Open | Problem::Finish { .. } => {
                let mut indexes: Vec<_> = (0..self.answers.len()).collect();
                indexes.sort_by_key(|&index| self.answers[index].is_right);
                indexes.into_iter().map(Point::Answer).collect()
            }
        }
    }

    pub fn lights(&self, point: &Point) -> Vec<Light> {
        match point {
            Point::Peg(place) => {
                vec![Light { row: 0, places: vec![*place], is_blacks_only: false }]
            }
            Point::Beat(beat) => beat.lights(&self.rows),
            Point::Fit(fit) => fit.lights(self.rows.len()),
            Point::Build(step) => Vec::from_iter(step.light(&self.rows)),
            &Point::Answer(index) => self.lights_of(&self.answers[index]),
        }
    }

    /// What an answer's evidence points at.
    pub fn lights_of(&self, answer: &Answer) -> Vec<Light> {
        let whole = |row| Light::whole(row, self.rules.pegs());
        match (&answer.evidence, &self.problem) {
            (Evidence::Fit(fit), _) => fit.lights(self.rows.len()),
            (&Evidence::Markers { index, .. }, _) => vec![whole(index)],
            (Evidence::Explanation, Problem::Score { by_place, .. }) => {
                let earns = |&place: &usize| by_place.marks()[place] != Mark::Absent;
                vec![Light { places: (0..self.rules.pegs()).filter(earns).collect(), ..whole(0) }]
            }
            (Evidence::Explanation, Problem::Check { .. })
            | (Evidence::Counterexample(_), Problem::Follow(_)) => {
                (0..self.rows.len()).map(whole).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What a choice comes to. Any code can be given, whether it is among the answers or not.
    fn answer_to(&self, choice: Choice) -> Option<Answer> {
        match (self.answers.iter().find(|it| it.choice == choice), choice) {
            (None, Choice::Guess(code)) => Some(Answer::of_guess(self.rules, &self.rows, code)),
            (found, _) => found.cloned(),
        }
    }

    /// The answer whose evidence best shows why a choice, or none, was right or wrong: its own if
    /// that points at something, and otherwise a right one.
    pub fn reason_for(&self, choice: Option<Choice>) -> Option<Answer> {
        let is_telling = |it: &Answer| match it.evidence {
            Evidence::Fit(fit) => !fit.holds(),
            _ => it.is_right || matches!(it.evidence, Evidence::Counterexample(_)),
        };
        let own = choice.and_then(|it| self.answer_to(it)).filter(is_telling);
        own.or_else(|| self.answers.iter().find(|it| it.is_right).cloned())
    }

    /// Each code that is left, with the clue that it would give an answer's guess.
    pub fn outcomes(&self, answer: &Answer) -> Vec<Row> {
        match (&self.problem, answer.choice) {
            (Problem::Finish { codes }, Choice::Guess(guess)) => {
                codes.iter().map(|&code| Row::new(code, self.rules.score(code, guess))).collect()
            }
            _ => Vec::new(),
        }
    }
}

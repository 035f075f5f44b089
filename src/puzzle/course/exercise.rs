use crate::{
    coach::{Light, beat::Beat, building::BuildStep, fact::Fact, reasoning::Step},
    round::{Fit, notes::Notes},
    rules::{Clue, Code, Row, Rules, Symbol},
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

impl Goal {
    pub(super) fn of(fact: Fact) -> Option<Self> {
        match fact {
            Fact::Absent(_) => Some(Self::Absent),
            Fact::Present(_) | Fact::AtLeast(..) | Fact::Exactly(..) => Some(Self::Present),
            Fact::At(_, place) => Some(Self::At(place)),
            Fact::NotAt(_, place) => Some(Self::NotAt(place)),
            Fact::AtMost(..) => None,
        }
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
            &Point::Answer(index) => match self.answers[index].evidence {
                Evidence::Fit(fit) => fit.lights(self.rows.len()),
                Evidence::Markers { index, .. } => vec![Light::whole(index, self.rules.pegs())],
                _ => Vec::new(),
            },
        }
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

//! Hints, the codes left and the best guess. None of them can see a secret: a position has none.

use super::{
    deduction::{Deduction, deductions},
    fact::Fact,
    reasoning::{Knowledge, Reasoner, Step, Technique, chain},
    split::{Split, untried_symbols},
};
use crate::{
    round::notes::Notes,
    rules::{Code, Symbol},
    solver::{BuiltIn, Position, limited::Stakes},
};

/// Up to this many codes are few enough to list.
const FEW: usize = 12;

/// How many suppositions a hint looks through for something worth telling.
const MOST_SUPPOSITIONS: usize = 3;

/// What the player could work out next, or else advice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Hint {
    /// Steps that end in something new. Those that the player knows are left out.
    Chain {
        steps: Vec<Step>,
        refutes_note: bool,
    },
    /// No step reaches it: it was found by trying every code.
    Tried {
        deduction: Deduction,
        refutes_note: bool,
    },
    Advice(Advice),
}

impl Hint {
    /// The easiest thing that is news to the player. One that refutes a note comes before all others.
    pub fn new(position: &Position, notes: &Notes, told: &Notes) -> Self {
        Self::for_player(position, notes, told, shown_by_last_guess(position))
    }

    /// The same for rows that someone else played.
    pub fn in_puzzle(position: &Position, notes: &Notes, told: &Notes) -> Self {
        Self::for_player(position, notes, told, |_| false)
    }

    /// The same for a reader who knows nothing, so that the chain stands by itself.
    pub fn from_nothing(position: &Position) -> Self {
        Self::in_puzzle(position, &Notes::default(), &Notes::default())
    }

    fn for_player(
        position: &Position,
        notes: &Notes,
        told: &Notes,
        is_shown: impl Fn(Fact) -> bool,
    ) -> Self {
        let (rules, rows) = (position.rules(), position.rows());
        let truth = Knowledge::of_codes(rules, position.codes());
        let is_wrong = |fact: Fact| fact.refutes(rules, notes);
        let refutes_note = Fact::all(rules).into_iter().any(|it| truth.holds(it) && is_wrong(it));
        let is_known = |fact: Fact| {
            !is_wrong(fact)
                && (fact.is_in(rules, notes) || fact.is_in(rules, told) || is_shown(fact))
        };
        let is_wanted = |fact: Fact| match fact {
            _ if refutes_note => is_wrong(fact),
            Fact::AtMost(..) => false,
            _ => !is_known(fact),
        };
        let is_prized = |fact: Fact| is_wanted(fact) && (refutes_note || fact.is_telling());

        let mut reasoner = Reasoner::new(rules, rows);
        reasoner.deduce(2);
        for _ in 0..MOST_SUPPOSITIONS {
            let has_prize =
                reasoner.steps().iter().flat_map(|it| &it.facts).any(|&it| is_prized(it));
            if has_prize || !reasoner.suppose(&truth) {
                break;
            }
        }
        let steps = reasoner.steps();
        let ends =
            (0..steps.len()).filter(|&it| steps[it].facts.iter().any(|&fact| is_wanted(fact)));
        let easiest = ends.map(|last| chain(steps, last, is_known)).min_by_key(|chain| {
            let last = &chain[chain.len() - 1];
            // A lesser fact, or one that is written on the board, has to be much easier to win.
            let is_dull = !last.facts.iter().any(|&it| is_prized(it))
                || last.technique == Technique::ReadMarks;
            chain.iter().map(Step::effort).sum::<usize>() + 12 * usize::from(is_dull)
        });
        if let Some(steps) = easiest {
            return Self::Chain { steps, refutes_note };
        }
        // What the steps imply and never state, such as the count of a symbol whose pegs are all
        // placed, is too plain to tell.
        let reasoned = reasoner.knowledge();
        let is_prized = |fact: Fact| is_prized(fact) && (refutes_note || !reasoned.holds(fact));
        let has_prize = Fact::all(rules).into_iter().any(|it| truth.holds(it) && is_prized(it));
        let tried = has_prize.then(|| deductions(position)).into_iter().flatten();
        match tried.filter(|it| is_prized(it.fact)).min_by_key(|it| it.rows.len()) {
            Some(deduction) => Self::Tried { deduction, refutes_note },
            None => Self::Advice(Advice::new(position)),
        }
    }

    pub fn refutes_note(&self) -> bool {
        matches!(
            self,
            Self::Chain { refutes_note: true, .. } | Self::Tried { refutes_note: true, .. }
        )
    }

    /// All that it proves.
    pub fn facts(&self) -> Vec<Fact> {
        match self {
            Self::Chain { steps, .. } => steps.iter().flat_map(|step| step.facts.clone()).collect(),
            Self::Tried { deduction, .. } => vec![deduction.fact],
            Self::Advice(_) => Vec::new(),
        }
    }
}

/// A fact that plain reasoning gave before the last guess, and that the guess kept to, was likely
/// seen. That a guess holds a symbol says little, so counts are left out.
fn shown_by_last_guess(position: &Position) -> impl Fn(Fact) -> bool + use<> {
    let before = position.rows().split_last().map(|(last, earlier)| {
        let mut reasoner = Reasoner::new(position.rules(), earlier);
        reasoner.deduce(2);
        (last.guess, reasoner.knowledge())
    });
    move |fact| {
        let is_visible = matches!(fact, Fact::Absent(_) | Fact::At(..) | Fact::NotAt(..));
        is_visible
            && before.is_some_and(|(guess, known)| known.holds(fact) && fact.is_true_of(guess))
    }
}

/// What to do when there is nothing new to deduce.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Advice {
    OpenWithAMix,
    OpenWithAnything,
    Try(Vec<Symbol>),
    Suppose { place: usize, options: Vec<Symbol> },
    FindACodeThatFits,
    AllIsSettled,
}

impl Advice {
    pub fn new(position: &Position) -> Self {
        let (rules, codes) = (position.rules(), position.codes());
        if position.rows().is_empty() {
            return if rules.has_unlike_openings() {
                Self::OpenWithAMix
            } else {
                Self::OpenWithAnything
            };
        }
        let untried = untried_symbols(position);
        if codes.len() > FEW && !untried.is_empty() {
            return Self::Try(untried);
        }
        let options = |place: usize| -> Vec<Symbol> {
            let occurs = |it: &Symbol| codes.iter().any(|code| code.index_at(place) == it.index());
            rules.symbols().filter(occurs).collect()
        };
        let open =
            (0..rules.pegs()).map(|place| (place, options(place))).filter(|(_, it)| it.len() > 1);
        match open.min_by_key(|(_, options)| options.len()) {
            Some((place, options)) if options.len() < rules.colors() => {
                Self::Suppose { place, options }
            }
            Some(_) => Self::FindACodeThatFits,
            None => Self::AllIsSettled,
        }
    }
}

/// How many codes are left, and which once they are few.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Remaining {
    pub count: usize,
    pub few: Vec<Code>,
}

impl Remaining {
    pub fn new(position: &Position) -> Self {
        let codes = position.codes();
        Self {
            count: codes.len(),
            few: if codes.len() <= FEW { codes.to_vec() } else { Vec::new() },
        }
    }
}

/// The best guess, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Suggestion {
    pub guess: Code,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    OnlyCode,
    /// The guesses may run out, and it has the best chance.
    BestChance(Stakes),
    /// Against a devious codemaker, it leaves the `largest` class of the codes.
    LimitsDodging {
        codes: usize,
        largest: usize,
    },
    Splits {
        codes: usize,
        clues: usize,
        largest: usize,
        can_win: bool,
        is_proven: bool,
    },
}

impl Suggestion {
    /// `None` if no code fits the rows.
    pub fn new(position: &Position, is_devious: bool) -> Option<Self> {
        let chosen = BuiltIn::Master.next_move(position)?;
        let Split { clues, largest, can_win, .. } = Split::new(position, chosen.guess);
        let reason = match position.codes().len() {
            1 => Reason::OnlyCode,
            codes if is_devious => Reason::LimitsDodging { codes, largest },
            _ if let Some(stakes) = chosen.stakes.filter(Stakes::risks_a_loss) => {
                Reason::BestChance(stakes)
            }
            codes => Reason::Splits { codes, clues, largest, can_win, is_proven: chosen.is_proven },
        };
        Some(Self { guess: chosen.guess, reason })
    }
}

//! The three steps of a hint. None of them can see a secret: a position has none.

use super::{
    Fact, deductions,
    split::{Split, names, untried_symbols},
};
use crate::{
    game::Notes,
    rules::{ClueKind, Code, Symbol},
    solver::{Position, next_move},
    strategy::Strategy,
    words::{self, count},
};

/// Step one: a deduction, or else advice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    pub sentence: String,
    pub fact: Option<Fact>,
    /// The rows that prove the fact.
    pub rows: Vec<usize>,
}

impl Hint {
    /// The simplest deduction that is neither in the player's notes nor among what they were told.
    /// One that refutes a note comes before all others.
    pub fn new(position: &Position, notes: &Notes, told: &Notes) -> Self {
        let rules = position.rules();
        let is_wrong = |fact: Fact| fact.refutes(rules, notes);
        let is_new = |fact: Fact| !fact.is_in(rules, notes) && !fact.is_in(rules, told);
        let useful =
            deductions(position).into_iter().filter(|it| is_wrong(it.fact) || is_new(it.fact));
        let simplest = useful.min_by_key(|it| {
            // What one `places` row proves can mostly be read straight off the board.
            let is_plain = rules.clues() == ClueKind::Places && it.rows.len() == 1;
            (!is_wrong(it.fact), is_plain, it.rows.len())
        });
        match simplest {
            Some(deduction) => {
                let warning =
                    if is_wrong(deduction.fact) { "One of your notes is wrong. " } else { "" };
                let sentence = format!("{warning}{}", deduction.sentence(rules));
                Self { sentence, fact: Some(deduction.fact), rows: deduction.rows }
            }
            None => Self { sentence: advice(position), fact: None, rows: Vec::new() },
        }
    }
}

fn advice(position: &Position) -> String {
    let (rules, codes) = (position.rules(), position.codes());
    let noun = rules.alphabet().noun();
    if position.rows().is_empty() {
        return match rules.repeats() {
            true => format!(
                "There are no clues yet. Start with a mix of {noun}s: \
                 a row of one {noun} teaches you least."
            ),
            false => {
                "There are no clues yet, and every first guess is as good as any other. Just begin."
                    .to_owned()
            }
        };
    }
    let untried = untried_symbols(position);
    if codes.len() > FEW && !untried.is_empty() {
        let which = if untried.len() == 1 { "it" } else { "some of them" };
        let untried = words::alternatives(&names(untried));
        return format!(
            "You have not tried {untried} yet. Put {which} in your next guess, \
             beside a {noun} you have tried."
        );
    }
    let options = |place: usize| -> Vec<Symbol> {
        rules
            .symbols()
            .filter(|it| codes.iter().any(|code| code.index_at(place) == it.index()))
            .collect()
    };
    let open =
        (0..rules.pegs()).map(|place| (place + 1, options(place))).filter(|(_, it)| it.len() > 1);
    match open.min_by_key(|(_, options)| options.len()) {
        Some((place, options)) if options.len() < rules.colors() => format!(
            "Place {place} can only be {}. Suppose it is one of them, \
             and fill in the rest so that every row would get its clue.",
            words::alternatives(&names(options))
        ),
        Some(_) => "Nothing more is certain yet. \
                    Look for a code that would give every row its clue, and try it."
            .to_owned(),
        None => "The clues now settle every place. Put together what you know, \
                 and you have the secret."
            .to_owned(),
    }
}

/// Up to this many codes are few enough to list.
const FEW: usize = 12;

/// Step two: how many codes are left, and which once they are few.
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

    pub fn sentence(&self) -> String {
        format!(
            "{} {} left.",
            count(self.count, "code"),
            if self.count == 1 { "is" } else { "are" }
        )
    }
}

/// Step three: the best guess, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Suggestion {
    pub guess: Code,
    pub why: String,
}

impl Suggestion {
    /// `None` if no code fits the rows.
    pub fn new(position: &Position, is_devious: bool) -> Option<Self> {
        let chosen = next_move(Strategy::Master, position)?;
        let (split, codes) = (Split::new(position, chosen.guess), position.codes().len());
        let claim = if chosen.is_proven {
            "This guess is proven optimal."
        } else {
            "This is the best guess found."
        };
        let role = match split.can_win {
            true => "It could be the secret, and",
            false => "It is a probe: it cannot be the secret, but",
        };
        let effect = match split.largest {
            1 if split.can_win => "if it is not, its clue will show which code is.".to_owned(),
            1 => format!("each of the {codes} codes gives it a different clue."),
            largest => format!(
                "its clue sorts the {} into {} groups, of {} at most.",
                count(codes, "code"),
                words::grouped(split.clues),
                words::grouped(largest)
            ),
        };
        let why = match codes {
            1 => "Only this code fits every clue.".to_owned(),
            _ if is_devious => format!(
                "It cannot win while the computer can dodge, \
                 but it leaves at most {} of the {} codes.",
                words::grouped(split.largest),
                words::grouped(codes)
            ),
            _ => format!("{claim} {role} {effect}"),
        };
        Some(Self { guess: chosen.guess, why })
    }
}

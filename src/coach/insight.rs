//! What a turn could have known, and what a guess finds out, in terms of symbols and places.

use super::{
    fact::Fact,
    reasoning::{Knowledge, Reasoner, Technique, chain},
};
use crate::{
    rules::{Code, Symbol},
    solver::Position,
};

/// Something that the rows had shown, and that a guess went against.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Oversight {
    pub fact: Fact,
    /// All the rows that it takes to see it.
    pub rows: Vec<usize>,
    /// The hardest technique that it takes.
    pub technique: Technique,
}

/// What steps of levels 1 and 2 had shown before a guess.
pub(super) struct Hindsight {
    /// The telling facts, without those that others make plain.
    pub known: Vec<Fact>,
    /// The easiest of all the facts that the guess goes against.
    pub oversight: Option<Oversight>,
}

impl Hindsight {
    pub fn new(position: &Position, guess: Code) -> Self {
        let mut reasoner = Reasoner::new(position.rules(), position.rows());
        reasoner.deduce(2);
        let steps = reasoner.steps();
        let facts = || {
            steps
                .iter()
                .enumerate()
                .flat_map(|(index, step)| step.facts.iter().map(move |&it| (index, it)))
        };
        let broken = facts().filter(|(_, fact)| !fact.is_true_of(guess));
        let chains = broken.map(|(index, fact)| (fact, chain(steps, index, |_| false)));
        let easiest =
            chains.min_by_key(|(fact, chain)| (!matches!(fact, Fact::Absent(_)), chain.len()));
        let oversight = easiest.and_then(|(fact, chain)| {
            let mut rows: Vec<_> = chain.iter().flat_map(|step| step.rows.clone()).collect();
            rows.sort_unstable();
            rows.dedup();
            let hardest = chain.iter().max_by_key(|step| step.technique.level())?;
            Some(Oversight { fact, rows, technique: hardest.technique })
        });

        let all = reasoner.knowledge();
        let mut known = Vec::new();
        for fact in
            Fact::all(position.rules()).into_iter().filter(|&it| it.is_telling() && all.holds(it))
        {
            let is_placed =
                |copies: u8| all.certain[fact.symbol().index()].count_ones() == u32::from(copies);
            let is_plain = matches!(fact, Fact::Exactly(_, copies) if is_placed(copies));
            if !is_plain && !Knowledge::new(position.rules()).with(known.clone()).holds(fact) {
                known.push(fact);
            }
        }
        Self { known, oversight }
    }
}

/// Something about the secret that is still open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Matter {
    Whether(Symbol),
    HowMany(Symbol),
    WhatIsIn(usize),
}

impl Matter {
    fn is_settled(self, known: &Knowledge) -> bool {
        match self {
            Self::Whether(it) => known.min[it.index()] > 0 || known.max[it.index()] == 0,
            Self::HowMany(it) => known.min[it.index()] == known.max[it.index()],
            Self::WhatIsIn(place) => known.symbols().any(|symbol| known.is_at(symbol, place)),
        }
    }
}

/// For how many of the possible codes the clue of each of two guesses settles a matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Insight {
    pub matter: Matter,
    pub own: usize,
    pub best: usize,
}

impl Insight {
    /// The matter in which the best guess gains most on the one played, or if they are the same,
    /// the one that it settles most often.
    pub(super) fn new(position: &Position, guess: Code, best_guess: Code) -> Option<Self> {
        let rules = position.rules();
        let outcomes = |guess: Code| {
            let win =
                position.is_possible(guess).then(|| (Knowledge::of_codes(rules, &[guess]), 1));
            let classes = position.split(guess).into_iter();
            classes
                .map(|it| (Knowledge::of_codes(rules, it.codes()), it.codes().len()))
                .chain(win)
                .collect::<Vec<_>>()
        };
        let (now, own, best) =
            (Knowledge::of_codes(rules, position.codes()), outcomes(guess), outcomes(best_guess));
        let settled = |matter: Matter, outcomes: &[(Knowledge, usize)]| {
            outcomes
                .iter()
                .filter(|(known, _)| matter.is_settled(known))
                .map(|(_, codes)| codes)
                .sum()
        };
        let matters =
            rules.symbols().map(Matter::HowMany).chain(rules.symbols().map(Matter::Whether));
        let open = matters
            .chain((0..rules.pegs()).map(Matter::WhatIsIn))
            .filter(|it| !it.is_settled(&now));
        let insights = open.map(|matter| Self {
            matter,
            own: settled(matter, &own),
            best: settled(matter, &best),
        });
        let insights =
            insights.filter(|it| it.best > it.own || (guess == best_guess && it.best > 0));
        insights.max_by_key(|it| (it.best - it.own, it.best))
    }
}
